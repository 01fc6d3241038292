#include "core/solver/search/search.hpp"

#include "core/rules/word_list.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/table_survey.hpp"
#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

void check_against_naive(Dice& dice, const Trial& trial) {
  Solver solver(trial.variant, trial.options, any_resources(dice));
  // A time limit, however far off, makes the search widen step by step.
  const Deadline deadline = dice.coin() ? Deadline() : Deadline::in(1e6);
  const Total least = trial.least();
  if (least == impossible) {
    RC_ASSERT(error_of([&] {
                return solver.advise(trial.position, deadline);
              }).starts_with("no strategy"));
    return;
  }
  const Advice advice = solver.advise(trial.position, deadline);
  RC_ASSERT((advice.exact() && advice.upper == least && advice.lower == least));
  const Strategy strategy = solver.strategy(trial.position, deadline);
  RC_ASSERT((strategy.exact() && trial.total_of(strategy.guesses) == least));
}

TEST_CASE("the search agrees with a naive one" * doctest::test_suite("threads")) {
  for_random_cases([](Dice& dice) {
    for (int i = 0; i < 3; ++i) check_against_naive(dice, any_trial_of_codes(dice));
  });
}

TEST_CASE("so it does on sets that no game leads to, which have other symmetries or none") {
  for_random_cases([](Dice& dice) {
    const Trial trial = any_trial(dice);
    Secrets secrets = trial.position.secrets();
    RC_PRE(secrets.size() > 3U);
    secrets.erase(secrets.begin() + static_cast<std::ptrdiff_t>(dice.between(0, 3)));
    Engine engine(trial.variant, any_resources(dice));
    const auto best =
        Search(engine, {engine.variant, secrets, trial.position.turns()}, std::nullopt, {})
            .best_guess(trial.left());
    RC_ASSERT((best ? best->total : impossible) == trial.naive().least(secrets, trial.left()));
  });
}

TEST_CASE("the search agrees with a naive one on sets that are shared out and given tables" *
          doctest::test_suite("proofs")) {
  for (const char* name : {"3x4", "4x3", "3x5-distinct", "3x5", "2x10-distinct-nozero"}) {
    for (const AnswerKind answer_kind : {AnswerKind::bulls_cows, AnswerKind::colours}) {
      const Rules rules = parse_rules(name);
      Solver solver({rules, GuessPolicy::secrets, answer_kind}, without_book(), {2});
      const Position opening = position_after(rules, "");
      CHECK(solver.advise(opening).upper == NaiveSolver(solver.variant()).least(opening.secrets()));
    }
  }
}

TEST_CASE("the search agrees with a naive one on lists of words") {
  for_random_cases([](Dice& dice) {
    for (int i = 0; i < 3; ++i) check_against_naive(dice, any_trial_of_words(dice));
  });
}

TEST_CASE("no lower_bound is above the true total") {
  for_random_cases([](Dice& dice) {
    const Trial trial = any_trial(dice);
    const Secrets& secrets = trial.position.secrets();
    RC_PRE(secrets.size() > 1U);
    const Engine engine(trial.variant, any_resources(dice));
    const Secrets guesses = every_guess(trial.variant);
    std::size_t reach = 0;
    for_each_guess(engine, guesses, secrets, {}, {},
                   [&](Code, const PartSizes& parts) { reach = std::max(reach, parts.reach()); });
    const SizeBounds bounds(engine.scorer.format, reach, secrets.size());
    NaiveSolver naive = trial.naive();
    const GuessesLeft left = trial.left();
    RC_ASSERT(bounds.of_set(secrets.size(), left) <= naive.least(secrets, left));
    if (!left.allow(1)) return;
    Secrets columns = secrets;
    std::set_difference(guesses.begin(), guesses.end(), secrets.begin(), secrets.end(),
                        std::back_inserter(columns));
    const AnswerTable table(engine.scorer, columns, secrets.size());
    TableSurvey survey({table.whole(), reach, left, impossible}, engine.costs, {});
    RC_ASSERT(survey.greatest_reach() == reach);
    std::map<Code, Total> lower_bound_of;
    for (const BoundedGuess& bounded : survey.guesses_below(impossible))
      lower_bound_of[bounded.guess] = bounded.lower_bound;
    for (const Code guess : guesses) {
      if (trial.variant.split(secrets, guess).size() == 1) continue;
      RC_ASSERT((lower_bound_of.contains(guess) ? lower_bound_of[guess] : impossible) <=
                naive.with(secrets, guess, left));
    }
  });
}

TEST_CASE("any number of threads, and any kernel, gives the same strategy" *
          doctest::test_suite("threads")) {
  const Rules rules = parse_rules("mastermind");
  const Position opening = position_after(rules, "");
  Solver alone({rules}, without_book());
  const Guesses expected = alone.strategy(opening).guesses;
  std::size_t threads = 2;
  for (std::size_t kernels = 0; kernels < kernel_names().size(); ++kernels) {
    Solver together({rules}, without_book(), {threads++, std::size_t{1} << 28, kernels});
    CHECK(together.strategy(opening).guesses == expected);
  }
}

TEST_CASE("threads unwind together when time runs out" * doctest::test_suite("threads")) {
  const Rules rules = parse_rules("5x6");
  Solver solver({rules}, without_book(), {4});
  // Each look at this clock takes a millisecond, so the time runs out in the middle of the search.
  const auto ticking = [] {
    static std::atomic<int> ticks = 0;
    return Deadline::Clock::time_point(std::chrono::milliseconds(++ticks));
  };
  CHECK(solver.advise(position_after(rules, "11223=1,1"), Deadline::in(2, ticking)).cut_short());
  CHECK(solver.advise(position_after(rules, "11223=0,4")).exact());
}

}  // namespace
}  // namespace bulls
