#include "core/solver/heuristics/heuristics.hpp"

#include "core/support/logarithm.hpp"
#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

std::int64_t plain_cost(Method method, const std::vector<Part>& parts) {
  std::uint64_t cost = 0;
  for (const Part& part : parts) {
    const std::size_t size = part.secrets.size();
    if (method == Method::minimax) cost = std::max<std::uint64_t>(cost, size);
    if (method == Method::expected_size) cost += size * size;
    if (method == Method::entropy) cost += size * additive_log2(size);
  }
  return method == Method::most_parts ? -static_cast<std::int64_t>(parts.size())
                                      : static_cast<std::int64_t>(cost);
}

TEST_CASE("each heuristic takes the best guess, then a possible secret, then the lowest") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(700);
    const Position position = dice.position(rules, dice.coin() ? 30 : 700);
    const Secrets& secrets = position.secrets();
    const Variant variant{rules, dice.guess_policy(), dice.answer_kind()};
    RC_PRE(variant.guesses().count() <= 3000U);
    const auto method = static_cast<Method>(dice.between(1, 4));
    std::vector<std::tuple<std::int64_t, bool, std::uint64_t>> ratings;
    for (const Code guess :
         variant.guess_policy == GuessPolicy::candidates ? secrets : every_guess(variant)) {
      const std::vector<Part> parts = variant.split(secrets, guess);
      ratings.emplace_back(plain_cost(method, parts), !rules.is_win(parts.back().answer),
                           guess.bits());
    }
    Engine engine(variant, any_resources(dice));
    RC_ASSERT(choose_by_heuristic(engine, method, position, {}).guess.bits() ==
              std::get<2>(*std::min_element(ratings.begin(), ratings.end())));
  });
}

TEST_CASE("equal entropies stay equal") {
  // Parts of 6, 1, 1, ... against parts of 2, 2, 2, 3, 3: both weigh 6 log 6.
  CHECK(6 * additive_log2(6) == 3 * (2 * additive_log2(2)) + 2 * (3 * additive_log2(3)));
  CHECK(additive_log2(1024) == std::uint64_t{10} << log_fraction_bits);
  CHECK(static_cast<double>(additive_log2(7)) / 4294967296.0 ==
        doctest::Approx(2.8073549220576).epsilon(1e-9));
}

}  // namespace
}  // namespace bulls
