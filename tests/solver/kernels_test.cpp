#include <algorithm>

#include "core/solver/kernels/part_counter.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

std::vector<std::size_t> plain_sizes(const CellFormat& format, std::span<const Code> secrets,
                                     Code guess) {
  std::vector<std::size_t> sizes;
  for (const Part& part : split(format.variant.rules, secrets, guess, format.variant.level)) {
    if (!format.variant.rules.is_win(part.answer)) sizes.push_back(part.secrets.size());
  }
  std::sort(sizes.begin(), sizes.end());
  return sizes;
}

bool passes(const Sieve& sieve, const std::vector<std::size_t>& sizes, std::size_t reach) {
  std::int64_t excess = 0;
  for (const std::size_t size : sizes) {
    for (const std::size_t cap : sieve.caps)
      excess += static_cast<std::int64_t>(size - std::min(size, cap));
  }
  return reach >= sieve.least_reach && (sizes.empty() || sizes.back() <= sieve.largest_part) &&
         excess - static_cast<std::int64_t>(reach) <= sieve.slack;
}

void check_block(const Scorer& scorer, const std::vector<Code>& guesses, const Secrets& secrets,
                 const Sieve& sieve) {
  PartCounter counter(scorer);
  counter.load(guesses, secrets);
  std::vector<bool> passed(guesses.size());
  counter.for_each(sieve, [&](std::size_t column, const PartSizes&) { passed[column] = true; });
  std::size_t greatest = 0;
  std::size_t visited = 0;
  Sieve open;
  open.slack = impossible;
  counter.for_each(open, [&](std::size_t column, const PartSizes& found) {
    std::vector<std::size_t> sizes(found.sizes.begin(), found.sizes.end());
    std::erase(sizes, 0);
    std::sort(sizes.begin(), sizes.end());
    RC_ASSERT(sizes == plain_sizes(scorer.format, secrets, guesses[column]));
    RC_ASSERT(found.possible ==
              std::binary_search(secrets.begin(), secrets.end(), guesses[column]));
    RC_ASSERT(passed[column] || !passes(sieve, sizes, found.reach()));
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
      Sieve sieve{dice.between(0, dice.coin() ? 2 : 8), dice.between(0, dice.coin() ? 1 : 300)};
      sieve.caps[0] = static_cast<std::uint8_t>(dice.between(1, 20));
      sieve.slack = static_cast<std::int64_t>(dice.between(0, 80)) - 40;
      check_block({CellFormat({rules, Among::any, dice.level()}), *kernels}, guesses, secrets,
                  sieve);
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

}  // namespace
}  // namespace bulls
