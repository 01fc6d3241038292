#include "core/solver/driver/few_tries.hpp"
#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

// The definition: the fewest secrets lost, and then the fewest guesses played.
class NaiveFewTries {
 public:
  using Cost = std::pair<Total, Total>;

  explicit NaiveFewTries(const Variant& variant) : variant_(variant) {}

  Cost least(const Secrets& secrets, const NaiveGuesses& guesses, std::size_t tries) {
    if (tries == 0) return {secrets.size(), 0};
    if (secrets.size() == 1) return {0, 1};
    const auto key = std::tuple(secrets, guesses.key(), tries);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Cost best{impossible, impossible};
    for (const Code guess : guesses.in(secrets))
      best = std::min(best, with(secrets, guesses, guess, tries));
    return known_[key] = best;
  }

  Cost with(const Secrets& secrets, const NaiveGuesses& guesses, Code guess, std::size_t tries) {
    Cost sum{0, secrets.size()};
    for (const Part& part : variant_.split(secrets, guess)) {
      if (variant_.rules.is_win(part.answer)) continue;
      const auto [lost, played] =
          least(part.secrets,
                part.secrets.size() > 1 ? guesses.after({guess, part.answer}) : guesses, tries - 1);
      sum = {sum.first + lost, sum.second + played};
    }
    return sum;
  }

 private:
  Variant variant_;
  std::map<std::tuple<Secrets, Secrets, std::size_t>, Cost> known_;
};

TEST_CASE("with few tries, advice and ranking agree with brute force") {
  for_random_cases([](Dice& dice) {
    const Trial trial = any_trial(dice);
    RC_PRE(!trial.position.is_won());
    const Secrets& secrets = trial.position.secrets();
    const NaiveGuesses guesses = trial.guesses();
    NaiveFewTries naive(trial.variant);
    Solver solver(trial.variant, without_book(), any_resources(dice));
    for (std::size_t tries = 1; tries <= 4; ++tries) {
      const NaiveFewTries::Cost least = naive.least(secrets, guesses, tries);
      const Advice advice = solver.advise(trial.position, {}, tries);
      RC_ASSERT(advice.exact());
      RC_ASSERT(advice.lost == least.first);
      RC_ASSERT(advice.upper == least.second);
      RC_ASSERT(naive.with(secrets, guesses, advice.guess, tries) == least);

      const Ranking ranking = solver.rank(trial.position, {3, false, tries});
      RC_ASSERT(naive.with(secrets, guesses, ranking.guesses[0].guess, tries) == least);
      for (const RankedGuess& ranked : ranking.guesses) {
        const NaiveFewTries::Cost found{ranked.lost, ranked.total.value_or(0)};
        RC_ASSERT(naive.with(secrets, guesses, ranked.guess, tries) == found);
      }
    }
  });
}

TEST_CASE("a total shows that the tries suffice only where they do") {
  // The cheapest strategies for 10 secrets that need 4, 5 and 6 guesses have these totals.
  CHECK(surely_keeps_within(10, 21, 3));
  CHECK_FALSE(surely_keeps_within(10, 22, 3));
  CHECK(surely_keeps_within(10, 24, 4));
  CHECK_FALSE(surely_keeps_within(10, 25, 4));
  CHECK_FALSE(surely_keeps_within(10, 29, 5));
  CHECK_FALSE(surely_keeps_within(2, 3, 1));

  for_random_cases([](Dice& dice) {
    const Trial trial = any_trial(dice);
    RC_PRE(!trial.position.is_won());
    NaiveFewTries naive(trial.variant);
    Solver solver(trial.variant, without_book(), any_resources(dice));
    solver.advise(trial.position);
    for (std::size_t tries = 0; tries <= 4; ++tries) {
      if (const std::optional<Total> total = solver.known_total(trial.position, tries)) {
        RC_ASSERT(naive.least(trial.position.secrets(), trial.guesses(), tries) ==
                  NaiveFewTries::Cost(0, *total));
      }
    }
  });
}

TEST_CASE("the published totals of mastermind within five and six tries" *
          doctest::test_suite("proofs")) {
  const Rules rules = parse_rules("mastermind");
  Solver solver({rules});
  CHECK(solver.advise(Position(rules), {}, 6).upper == 5625);
  const Advice in_five = solver.advise(Position(rules), {}, 5);
  CHECK(in_five.upper == 5626);
  CHECK(in_five.lost == 0);
  // The strategy for the least worst case needs a fifth guess for 539 secrets.
  const Advice in_four = solver.advise(Position(rules), {}, 4);
  CHECK(in_four.lost > 0);
  CHECK(in_four.lost <= 539);
}

TEST_CASE("tries that cannot bind cost no search") {
  Solver solver({Rules{}});
  const Advice advice = solver.advise(Position(Rules{}), {}, 10);
  CHECK(advice.exact());
  CHECK(advice.upper == 26274);
  CHECK(solver.nodes() == 0);
}

}  // namespace
}  // namespace bulls
