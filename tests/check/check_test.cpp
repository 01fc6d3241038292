#include "core/check/check.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <limits>
#include <map>
#include <random>
#include <utility>

#include "core/check/bounds.hpp"

namespace bulls::check {
namespace {

using Answer = std::pair<std::size_t, std::size_t>;
using Secrets = std::vector<std::size_t>;  // Indices into the legal codes.

Answer naive_answer(const Code& secret, const Code& guess) {
  std::size_t bulls = 0;
  std::size_t cows = 0;
  Code unmatched;
  for (std::size_t i = 0; i < secret.size(); ++i) {
    if (secret[i] != guess[i]) unmatched.push_back(secret[i]);
  }
  for (std::size_t i = 0; i < secret.size(); ++i) {
    if (secret[i] == guess[i]) {
      ++bulls;
    } else if (const auto cow = std::ranges::find(unmatched, guess[i]); cow != unmatched.end()) {
      unmatched.erase(cow);
      ++cows;
    }
  }
  return {bulls, cows};
}

std::vector<Code> legal_codes(const Claim& claim) {
  std::vector<Code> codes(1);
  for (std::size_t position = 0; position < claim.length; ++position) {
    std::vector<Code> longer;
    for (const Code& code : codes) {
      for (std::uint8_t symbol = 0; symbol < claim.symbols; ++symbol) {
        if (claim.no_zero && position == 0 && symbol == 0) continue;
        if (claim.distinct && std::ranges::count(code, symbol) > 0) continue;
        longer.emplace_back(code).push_back(symbol);
      }
    }
    codes = std::move(longer);
  }
  return codes;
}

// The definition of the least total, with a memo. It knows no symmetry, and no bound but that a
// guess finds at most one secret.
class NaiveSearch {
 public:
  NaiveSearch(const std::vector<Code>& guesses, const std::vector<Code>& secrets)
      : win_(number_of({secrets[0].size(), 0})) {
    for (const Code& guess : guesses) {
      std::vector<std::size_t>& answers = answers_.emplace_back();
      for (const Code& secret : secrets) answers.push_back(number_of(naive_answer(secret, guess)));
    }
    for (std::size_t i = 0; i < secrets.size(); ++i) all_.push_back(i);
  }

  Total least_total() { return least_total(all_); }

 private:
  static std::size_t number_of(Answer answer) {
    return answer.first * (longest + 1) + answer.second;
  }

  Total least_total(const Secrets& secrets) {
    const Total size = std::ssize(secrets);
    if (size <= 2) return 2 * size - 1;
    if (const auto known = totals_.find(secrets); known != totals_.end()) return known->second;
    Total best = std::numeric_limits<Total>::max();
    for (const std::vector<std::size_t>& answers : answers_) {
      if (best == 2 * size - 1) break;
      // A part of k secrets costs at least 2k - 1.
      std::bitset<(longest + 1) * (longest + 1)> seen;
      for (const std::size_t secret : secrets) seen.set(answers[secret]);
      Total total = 3 * size - static_cast<Total>(seen.count()) - (seen[win_] ? 1 : 0);
      if (seen.count() == 1 || total >= best) continue;
      std::map<std::size_t, Secrets> parts;
      for (const std::size_t secret : secrets) parts[answers[secret]].push_back(secret);
      parts.erase(win_);
      for (const auto& part : parts) {
        if (total < best) total += least_total(part.second) - (2 * std::ssize(part.second) - 1);
      }
      best = std::min(best, total);
    }
    return totals_[secrets] = best;
  }

  std::size_t win_;
  Secrets all_;
  std::vector<std::vector<std::size_t>> answers_;
  std::map<Secrets, Total> totals_;
};

// Random rules, and random turns that leave at most `most_secrets`.
struct RandomGame {
  RandomGame(std::size_t most_legal, std::size_t most_secrets)
      : random(*rc::gen::noShrink(
            rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()))) {
    claim.length = between(0, 1) == 0 ? between(1, 10) : between(2, 5);
    claim.distinct = claim.length <= 6 && between(0, 2) == 0;
    claim.no_zero = between(0, 2) == 0;
    const std::size_t fewest = std::max<std::size_t>(claim.distinct ? claim.length : 0, 2);
    std::size_t most = fewest;
    while (most < most_symbols && count_with(most + 1) <= most_legal) ++most;
    claim.symbols = std::max(between(fewest, most), between(fewest, most));
    secrets = legal = legal_codes(claim);
    // With one peg, a naive search meets every subset.
    if (claim.length == 1) most_secrets = 9;
    while (secrets.size() > most_secrets) play_turn();
  }

  std::size_t between(std::size_t low, std::size_t high) {
    return low + random() % (high - low + 1);
  }

  [[nodiscard]] std::size_t count_with(std::size_t symbols) const {
    std::size_t count = 1;
    for (std::size_t i = 0; i < claim.length; ++i) count *= symbols - (claim.distinct ? i : 0);
    return count;
  }

  // A guess has few symbols as often as many, which leaves symmetries. The highest is a hole.
  void play_turn() {
    const std::size_t highest = between(1, claim.symbols);
    Code guess;
    while (guess.size() < claim.length) {
      const bool hole = between(0, 19) == 0;
      guess.push_back(static_cast<std::uint8_t>(hole ? 255 : between(0, highest)));
    }
    const Answer answer = naive_answer(secrets[between(0, secrets.size() - 1)], guess);
    if (answer.first == claim.length) return;
    std::erase_if(secrets, [&](const Code& code) { return naive_answer(code, guess) != answer; });
    claim.turns.push_back({guess, answer.first, answer.second});
  }

  std::mt19937_64 random;
  Claim claim;
  std::vector<Code> legal;
  std::vector<Code> secrets;
};

Claim whole_game(std::size_t length, std::size_t symbols, bool distinct = false) {
  return {length, symbols, distinct, false, {}, 0};
}

bool holds_at(Claim claim, Total at_least, const Options& options = {}) {
  claim.at_least = at_least;
  return holds(claim, options);
}

bool is_least(const Claim& claim, Total total, const Options& options = {}) {
  return holds_at(claim, total, options) && !holds_at(claim, total + 1, options);
}

void compare_with_naive_search(std::size_t most_legal, std::size_t most_secrets,
                               std::size_t threads) {
  CHECK(rc::check([&] {
    RandomGame game(most_legal, most_secrets);
    Options options;
    options.threads = threads;
    if (game.between(0, 2) == 0) options.memory = game.between(0, 20000);
    const Total total = NaiveSearch(game.legal, game.secrets).least_total();
    RC_ASSERT(holds_at(game.claim, total, options));
    RC_ASSERT(!holds_at(game.claim, total + 1, options));
    RC_ASSERT(!holds_at(game.claim, total + 3, options));
  }));
}

TEST_CASE("the checker agrees with a naive search") {
  compare_with_naive_search(30, 32, 1);
  compare_with_naive_search(130, 20, 1);
  compare_with_naive_search(1100, 9, 1);
}

// The sizes of the parts of a guess, and its score.
std::pair<std::vector<int>, int> naive_split(const std::vector<Code>& secrets, const Code& guess) {
  std::map<Answer, int> by_answer;
  for (const Code& secret : secrets) ++by_answer[naive_answer(secret, guess)];
  const auto wins = static_cast<int>(by_answer.erase({guess.size(), 0}));
  std::vector<int> sizes;
  sizes.reserve(by_answer.size());
  for (const auto& part : by_answer) sizes.push_back(part.second);
  std::ranges::sort(sizes);
  return {sizes, static_cast<int>(sizes.size()) + 2 * wins};
}

// A processor runs only one width of vector, so this tries them all, in whatever instructions the
// compiler has for them. Its sets are too large for a naive search, and some need several slices.
void compare_kernels() {
  RandomGame game(350, *rc::gen::element<std::size_t>(8, 20, 40, 100, 520));
  const Codes codes(game.claim);
  std::vector<Code> guesses;
  std::vector<Id> set;
  for (const Codes::Entry& entry : codes.all) {
    const Code code(entry.pegs.begin(), entry.pegs.begin() + codes.length);
    if (std::ranges::count(game.secrets, code) > 0) set.push_back(static_cast<Id>(guesses.size()));
    guesses.push_back(code);
  }
  RC_ASSERT(std::ranges::is_permutation(guesses, game.legal));

  std::vector<std::vector<int>> sizes;
  int reach = 0;
  for (const Code& guess : guesses) {
    const auto [its_sizes, score] = naive_split(game.secrets, guess);
    sizes.push_back(its_sizes);
    reach = std::max(reach, score);
  }
  const Part whole(codes, set, reach);
  std::vector<Total> bounds(guesses.size(), whole.size());
  for (std::size_t id = 0; id < guesses.size(); ++id) {
    for (const int size : sizes[id])
      bounds[id] += Part(codes, Set(set).first(static_cast<std::size_t>(size)), reach).lower;
  }
  const auto guess = static_cast<Id>(game.between(0, guesses.size() - 1));
  const Total limit = bounds[guess] + 1;

  const auto compare = [&](auto kernels) {
    const std::vector<Candidate> found = kernels.scan(limit, Keep::all);
    RC_ASSERT(std::ssize(found) ==
              std::ranges::count_if(bounds, [&](Total b) { return b < limit; }));
    for (const Candidate& one : found) RC_ASSERT(one.bound == bounds[one.guess]);
    RC_ASSERT(kernels.scan(limit, Keep::best).back().bound == std::ranges::min(bounds));
    std::vector<Id> storage;
    const std::vector<Part> parts = kernels.split(guess, storage);
    RC_ASSERT(std::ranges::equal(parts, sizes[guess], {}, &Part::size));
    if (set.size() > most_in_byte || codes.length > 7) return;
    const auto ceiling = static_cast<std::uint8_t>(most_parts(codes.length) + 2);
    RC_ASSERT(kernels.reach(0, ceiling) == reach);
    RC_ASSERT(kernels.reach(reach - 1, static_cast<std::uint8_t>(reach)) == reach);
    RC_ASSERT(kernels.reach(reach + 1, ceiling) == reach + 1);
  };
  const Deadline never;
  compare(Kernels<longest, Bytes16>{codes, whole, never});
  if (codes.length <= 3) compare(Kernels<3, Bytes16>{codes, whole, never});
  if (codes.length > 5) return;
  compare(Kernels<5, Bytes16>{codes, whole, never});
#ifdef __x86_64__
  compare(Kernels<5, Bytes32>{codes, whole, never});
  compare(Kernels<5, Bytes64>{codes, whole, never});
#endif
}

TEST_CASE("the checker's kernels agree with naive loops") {
  CHECK(rc::check([] { compare_kernels(); }));
}

TEST_CASE("the checker knows the least totals of whole games") {
  CHECK(is_least(whole_game(1, 1), 1));
  CHECK(is_least(whole_game(10, 1), 1));
  CHECK(is_least(whole_game(1, 36), 666));
  CHECK(is_least(whole_game(2, 12), 847));
  CHECK(is_least(whole_game(3, 7), 1474));
  CHECK(is_least(whole_game(4, 6), 5625));
  CHECK(is_least(whole_game(5, 4), 3954));
  CHECK(is_least(whole_game(6, 3), 2649));
  CHECK(is_least(whole_game(7, 2), 496));
  CHECK(is_least(whole_game(4, 7, true), 3639));
  CHECK(is_least(whole_game(5, 5, true), 535));
}

TEST_CASE("the checker's memory changes no verdict") {
  for (const std::uint64_t memory : {0U, 5000U}) {
    Options options;
    options.memory = memory;
    CHECK(is_least(whole_game(4, 5), 2463, options));
    CHECK(is_least(whole_game(3, 6, true), 436, options));
  }
}

TEST_CASE("the checker answers a claim that is far off at once") {
  CHECK(holds_at(whole_game(4, 10), std::numeric_limits<Total>::min()));
  CHECK(holds_at(whole_game(4, 10), 30000));
  CHECK_FALSE(holds_at(whole_game(4, 10), 70000));
  CHECK_FALSE(holds_at(whole_game(4, 6), std::numeric_limits<Total>::max()));
}

TEST_CASE("the checker skips the first guesses that an earlier run refuted") {
  std::vector<Code> reported;
  std::vector<std::pair<std::size_t, std::size_t>> progress;
  Options options;
  options.on_refuted = [&](const Code& guess, std::size_t done, std::size_t count) {
    reported.push_back(guess);
    progress.emplace_back(done, count);
  };
  REQUIRE(holds_at(whole_game(4, 5), 2463, options));
  const std::vector<Code> all = std::exchange(reported, {});
  REQUIRE(all.size() > 2);
  for (std::size_t i = 0; i < all.size(); ++i) CHECK(progress[i] == std::pair(i + 1, all.size()));

  progress.clear();
  options.refuted = {all[1], all[0], all[1], {9, 9}};
  CHECK(holds_at(whole_game(4, 5), 2463, options));
  CHECK(reported == std::vector(all.begin() + 2, all.end()));
  CHECK(progress.front() == std::pair<std::size_t, std::size_t>(3, all.size()));
}

TEST_CASE("the checker stops at its deadline") {
  Options options;
  for (const double seconds : {0.0, 0.05}) {
    options.deadline = Deadline::in(seconds);
    CHECK_THROWS_AS(holds_at(whole_game(5, 8), 178292, options), DeadlinePassed);
  }

  std::atomic<bool> cancelled = false;
  options.deadline = Deadline().or_when(cancelled);
  options.on_refuted = [&](const Code&, std::size_t, std::size_t) { cancelled = true; };
  CHECK_THROWS_AS(holds_at(whole_game(4, 5), 2463, options), DeadlinePassed);
}

TEST_CASE("the checker's threads change no verdict" * doctest::test_suite("threads")) {
  compare_with_naive_search(130, 12, 3);
  Options options;
  options.threads = 4;
  options.memory = 100000;
  std::size_t reports = 0;
  options.on_refuted = [&](const Code&, std::size_t, std::size_t) { ++reports; };
  CHECK(is_least(whole_game(4, 6), 5625, options));
  CHECK(is_least(whole_game(4, 7, true), 3639, options));
  CHECK(reports > 0);

  options.deadline = Deadline::in(0.2);
  CHECK_THROWS_AS(holds_at(whole_game(5, 7), 85645, options), DeadlinePassed);
}

TEST_CASE("the checker confirms larger totals" * doctest::test_suite("proofs")) {
  CHECK(is_least(whole_game(4, 10, true), 26274));
  CHECK(is_least(whole_game(5, 5), 13496));
  CHECK(is_least(whole_game(7, 3), 8715));
  Claim row = whole_game(5, 8);
  row.turns = {{{0, 0, 1, 2, 3}, 2, 2}};
  CHECK(is_least(row, 1472));
}

}  // namespace
}  // namespace bulls::check
