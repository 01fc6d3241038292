#include <algorithm>

#include "core/solver/kernels/part_counter.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

std::vector<std::size_t> plain_sizes(const CellFormat& format, std::span<const Code> secrets,
                                     Code guess) {
  std::vector<std::size_t> sizes;
  for (const Part& part : split(format.variant.rules, secrets, guess, format.variant.answer_kind)) {
    if (!format.variant.rules.is_win(part.answer)) sizes.push_back(part.secrets.size());
  }
  std::sort(sizes.begin(), sizes.end());
  return sizes;
}

bool passes(const GuessFilter& filter, const std::vector<std::size_t>& sizes, std::size_t reach) {
  return reach >= filter.least_reach && (sizes.empty() || sizes.back() <= filter.largest_part);
}

void check_weights(const Scorer& scorer, const std::vector<Code>& guesses, const Secrets& secrets,
                   std::span<const std::uint32_t> caps) {
  PartCounter counter(scorer);
  counter.load(guesses, secrets);
  const BoundRule rule{1000, true, static_cast<std::int32_t>(secrets.size() / 2), impossible};
  std::array<std::int32_t, block_width> bounds{};
  std::array<std::uint16_t, block_width> reaches{};
  const BlockBounds found = counter.find_bounds(caps, rule, bounds.data(), reaches.data());
  RC_ASSERT(found.least_bound == *std::min_element(bounds.begin(), bounds.end()));
  RC_ASSERT(found.greatest_reach == *std::max_element(reaches.begin(), reaches.end()));
  for (std::size_t column = 0; column < guesses.size(); ++column) {
    const std::vector<std::size_t> sizes = plain_sizes(scorer.format, secrets, guesses[column]);
    const bool may_win = std::binary_search(secrets.begin(), secrets.end(), guesses[column]);
    std::size_t excess = 0;
    for (const std::size_t size : sizes) {
      for (const std::size_t cap : caps) excess += size - std::min(size, cap);
    }
    if (scorer.format.narrow && secrets.size() <= max_counted_rows)
      excess = std::min<std::size_t>(excess, 255);
    const std::size_t reach = sizes.size() + (may_win ? 2 : 0);
    const bool is_barred = reach < 2 || (!sizes.empty() && sizes.back() > secrets.size() / 2);
    RC_ASSERT(reaches[column] == reach);
    RC_ASSERT(bounds[column] ==
              (is_barred ? impossible : static_cast<Total>(1000 + excess - reach)));
  }
}

void check_answers(const Scorer& scorer, Code guess, std::span<const Code> secrets) {
  const CellFormat& format = scorer.format;
  Planes planes;
  scorer.kernels.transpose(format, secrets, planes);
  std::array<std::uint16_t, block_width> slots{};
  scorer.kernels.answer(format, planes, guess, slots.data());
  for (std::size_t i = 0; i < secrets.size(); ++i)
    RC_ASSERT(slots[i] == format.slot_of(format.variant.turn(secrets[i], guess).answer));
}

void check_hints(const Scorer& scorer, const std::vector<Code>& guesses, const Secrets& secrets) {
  const Rules& rules = scorer.format.variant.rules;
  const Turn turn{guesses.back(), score(rules, secrets[0], guesses.back(), AnswerKind::colours)};
  const Hints hints(rules, {&turn, 1});
  Planes planes;
  scorer.kernels.transpose(scorer.format, guesses, planes);
  const BlockMask kept = scorer.kernels.keep_hints(planes, hints);
  std::size_t greatest = 0;
  for (std::size_t column = 0; column < guesses.size(); ++column) {
    const Code guess = guesses[column];
    const bool is_kept = (kept[column / 64] >> column % 64 & 1) != 0;
    RC_ASSERT(is_kept == hints.are_kept_by(rules, guess));
    const std::size_t reach = plain_sizes(scorer.format, secrets, guess).size() +
                              (std::ranges::binary_search(secrets, guess) ? 2 : 0);
    if (is_kept) greatest = std::max(greatest, reach);
  }
  PartCounter counter(scorer);
  counter.load(guesses, secrets);
  RC_ASSERT(counter.greatest_reach(0, kept) == greatest);
}

void check_block(const Scorer& scorer, const std::vector<Code>& guesses, const Secrets& secrets,
                 const GuessFilter& filter) {
  PartCounter counter(scorer);
  counter.load(guesses, secrets, scoring_terms_of(scorer.format, secrets));
  std::vector<bool> passed(guesses.size());
  counter.for_each(filter, [&](std::size_t column, const PartSizes&) { passed[column] = true; });
  std::size_t greatest = 0;
  std::size_t visited = 0;
  counter.for_each({}, [&](std::size_t column, const PartSizes& found) {
    // A visit may use another counter.
    PartCounter other(scorer);
    other.load(std::span(secrets).first(1), std::span(secrets).first(1));
    other.for_each({}, [](std::size_t, const PartSizes&) {});

    std::vector<std::size_t> sizes(found.sizes.begin(), found.sizes.end());
    std::erase(sizes, 0);
    std::sort(sizes.begin(), sizes.end());
    RC_ASSERT(sizes == plain_sizes(scorer.format, secrets, guesses[column]));
    RC_ASSERT(found.possible ==
              std::binary_search(secrets.begin(), secrets.end(), guesses[column]));
    RC_ASSERT(passed[column] || !passes(filter, sizes, found.reach()));
    greatest = std::max(greatest, found.reach());
    ++visited;
  });
  RC_ASSERT(visited == guesses.size());
  RC_ASSERT(counter.greatest_reach(0) == greatest);
}

TEST_CASE("every kernel agrees with plain scoring") {
  for (const Kernels* kernels : supported_kernels()) {
    CAPTURE(std::string(kernels->name));
    for_random_cases([&](Dice& dice) {
      const Rules rules = dice.rules();
      Secrets secrets(dice.between(1, std::array{2U, 40U, 400U}[dice.between(0, 2)]));
      for (Code& secret : secrets) secret = dice.secret(rules);
      std::sort(secrets.begin(), secrets.end());
      secrets.erase(std::unique(secrets.begin(), secrets.end()), secrets.end());
      std::vector<Code> guesses(dice.between(1, block_width));
      for (Code& guess : guesses)
        guess = dice.coin() ? dice.any_guess(rules) : secrets[dice.between(0, secrets.size() - 1)];
      const Scorer scorer{CellFormat({rules, GuessPolicy::any, dice.answer_kind()}), *kernels};
      check_block(scorer, guesses, secrets,
                  {dice.between(0, dice.coin() ? 2 : 8), dice.between(0, dice.coin() ? 1 : 300)});
      std::vector<std::uint32_t> caps(dice.between(0, 5));
      std::size_t cap = 0;
      for (std::uint32_t& each : caps)
        each = static_cast<std::uint32_t>(cap += dice.between(0, 2 * cap + 9));
      check_weights(scorer, guesses, secrets, caps);
      // The least worst case has a cap of nothing, over which only the win has no excess.
      check_weights(scorer, {secrets.front()}, secrets, std::array<std::uint32_t, 1>{0});
      check_hints(scorer, guesses, secrets);
      check_answers(scorer, guesses.front(),
                    std::span(secrets).first(std::min(secrets.size(), block_width)));
    });
  }
}

TEST_CASE("the win is no part, so it passes a sieve that leaves room for none") {
  const Secrets only{Rules{}.secret_at(0)};
  for (const Kernels* kernels : supported_kernels()) {
    const Scorer scorer{CellFormat({Rules{}}), *kernels};
    PartCounter counter(scorer);
    counter.load(only, only);
    std::size_t passed = 0;
    counter.for_each({0, 0}, [&](std::size_t, const PartSizes&) { ++passed; });
    CHECK_MESSAGE(passed == 1, std::string(kernels->name));
  }
}

TEST_CASE("the win is no part, so it is no excess over a cap of nothing") {
  const Rules rules = parse_rules("3x3");
  const Secrets secrets = Position(rules).secrets();
  for (const Kernels* kernels : supported_kernels()) {
    CAPTURE(std::string(kernels->name));
    for (const AnswerKind kind : {AnswerKind::bulls_cows, AnswerKind::colours}) {
      const Scorer scorer{CellFormat({rules, GuessPolicy::any, kind}), *kernels};
      PartCounter counter(scorer);
      counter.load(std::span(secrets).first(1), secrets);
      std::array<std::int32_t, block_width> bounds{};
      std::array<std::uint16_t, block_width> reaches{};
      counter.find_bounds(std::array{0U}, {0, false, 27, impossible}, bounds.data(),
                          reaches.data());
      CHECK(bounds[0] == 26);
    }
  }
}

}  // namespace
}  // namespace bulls
