#include "core/play/opponent.hpp"

#include <cmath>

#include "core/game/dealing.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

// The computer under the rules `bulls`.
struct Seeker {
  // Its turns until it finds `secret`, even past its last try.
  std::vector<Turn> turns_to_find(Code secret, std::uint64_t seed) {
    std::vector<Turn> turns;
    while (turns.empty() || turns.back().guess != secret) {
      const Code guess = computers_guess(opponent, terms, turns, seed, analyst);
      turns.push_back({guess, score(rules, secret, guess)});
    }
    return turns;
  }

  Opponent opponent;
  NamedRules rules = parse_rules("bulls");
  GameTerms terms{.rules = rules, .tries = rules.default_tries()};
  Analyst analyst{{}, BookUse::all};
};

TEST_CASE("an opponent's guess is new, and fits the answers that it remembers") {
  for (const Opponent opponent : {Opponent::novice, Opponent::fair}) {
    Seeker seeker{opponent};
    const std::size_t memory = opponent == Opponent::novice ? 2 : max_turns;
    bool has_forgotten = false;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Code secret = secret_for_seed(seeker.rules, seed);
      const std::vector<Turn> turns = seeker.turns_to_find(secret, seed);
      CHECK(turns == seeker.turns_to_find(secret, seed));
      for (std::size_t later = 0; later < turns.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
          CHECK(turns[later].guess != turns[earlier].guess);
          const bool is_heeded = fits(seeker.rules, turns[later].guess, turns[earlier]);
          CHECK((is_heeded || later - earlier > memory));
          has_forgotten |= !is_heeded;
        }
      }
    }
    CHECK(has_forgotten == (opponent == Opponent::novice));
  }
}

TEST_CASE("the casual opponent keeps the plain deductions, misses others, and needs about 7") {
  Seeker seeker{Opponent::casual};
  constexpr std::size_t games = 300;
  std::size_t total = 0;
  std::size_t oversights = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const std::vector<Turn> turns = seeker.turns_to_find(secret_for_seed(seeker.rules, seed), seed);
    total += turns.size();
    for (std::size_t later = 0; later < turns.size(); ++later) {
      for (const auto& [guess, answer] : std::span(turns).first(later)) {
        const Answer would_have = score(seeker.rules, turns[later].guess, guess);
        CHECK((answer.bulls > 0 || would_have.bulls == 0));
        CHECK((answer.bulls + answer.cows > 0 || would_have == answer));
        oversights += would_have == answer ? 0U : 1U;
      }
    }
  }
  CHECK(oversights > games);
  CHECK(static_cast<double>(total) / games == doctest::Approx(7).epsilon(0.05));
}

TEST_CASE("the perfect opponent never runs out of tries") {
  Seeker seeker{Opponent::perfect};
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    CHECK(seeker.turns_to_find(secret_for_seed(seeker.rules, seed), seed).size() <= 7);
}

// It gives the figures in the docs: game-tests --no-skip --test-case='mean guesses*'
TEST_CASE("mean guesses of each opponent over all secrets" * doctest::skip()) {
  for (const Opponent opponent :
       {Opponent::novice, Opponent::casual, Opponent::fair, Opponent::perfect}) {
    Seeker seeker{opponent};
    const std::uint64_t secrets = seeker.rules.secret_count();
    std::size_t total = 0;
    std::size_t squares = 0;
    std::size_t worst = 0;
    std::size_t in_time = 0;
    for (std::uint64_t number = 0; number < secrets; ++number) {
      const std::size_t guesses =
          seeker.turns_to_find(seeker.rules.secret_at(number), SplitMix64::mix(number)).size();
      total += guesses;
      squares += guesses * guesses;
      worst = std::max(worst, guesses);
      in_time += guesses <= seeker.rules.default_tries() ? 1U : 0U;
    }
    const auto count = static_cast<double>(secrets);
    const double mean = static_cast<double>(total) / count;
    const double error = std::sqrt((static_cast<double>(squares) / count - mean * mean) / count);
    MESSAGE(opponent_names.at(static_cast<std::size_t>(opponent))
            << ": total " << total << ", mean " << mean << ", standard error " << error
            << ", worst " << worst << ", found within the tries " << in_time);
    if (opponent == Opponent::perfect) CHECK(total == 26274);
  }
}

}  // namespace
}  // namespace bulls
