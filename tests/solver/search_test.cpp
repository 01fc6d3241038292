#include <algorithm>

#include "core/solver/ranking.hpp"
#include "core/solver/search/search.hpp"
#include "core/solver/strategy/strategy.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

struct Trial {
  Variant variant;
  SolverOptions options;
  Position position;

  [[nodiscard]] std::size_t left() const {
    return options.max_guesses - (options.max_guesses == unlimited ? 0 : position.turns().size());
  }
};

Trial any_trial(Dice& dice) {
  const std::vector<std::string_view> names{"1x9",
                                            "2x5",
                                            "3x3",
                                            "3x4",
                                            "4x3",
                                            "3x5-distinct",
                                            "4x4-distinct",
                                            "5x2",
                                            "7x2",
                                            "2x10-nozero",
                                            "2x10-distinct-nozero",
                                            "2x6-distinct"};
  const Rules rules = parse_rules(names[dice.between(0, names.size() - 1)]);
  SolverOptions options = without_book();
  const Position position = dice.position(rules, 36);
  if (dice.between(0, 2) == 0) options.max_guesses = position.turns().size() + dice.between(2, 5);
  return {{rules, dice.among(), dice.level()}, options, position};
}

Resources any_resources(Dice& dice) {
  // The small budget leaves no room for tables, and little for the memory.
  return {dice.between(1, 3), dice.coin() ? std::size_t{1} << 12 : std::size_t{1} << 28,
          supported_kernels()[dice.between(0, supported_kernels().size() - 1)]};
}

void check_against_naive(const Trial& trial, const Resources& resources) {
  Solver solver(trial.variant, trial.options, resources);
  const Total least = NaiveSolver(trial.variant).least(trial.position.secrets(), trial.left());
  if (least == impossible) {
    RC_ASSERT_THROWS_AS(solver.advise(trial.position), Error);
    return;
  }
  const Advice advice = solver.advise(trial.position);
  RC_ASSERT((advice.exact && advice.total == least));
  const Strategy strategy = build_strategy(solver, trial.position);
  const GuessCounts counts = count_guesses(trial.variant.level, trial.position, strategy.guesses);
  RC_ASSERT(static_cast<Total>(counts.total()) == least);
  RC_ASSERT((counts.worst() <= trial.left()));
  RC_ASSERT(std::all_of(strategy.guesses.begin(), strategy.guesses.end(), [&](Code guess) {
    return trial.variant.among == Among::any || trial.variant.rules.is_secret(guess);
  }));
}

TEST_CASE("the search agrees with a naive one") {
  for_random_cases([](Dice& dice) {
    for (int i = 0; i < 3; ++i) check_against_naive(any_trial(dice), any_resources(dice));
  });
}

TEST_CASE("the search agrees with a naive one on sets that are shared out and given tables" *
          doctest::test_suite("proofs")) {
  for (const char* name : {"3x4", "4x3", "3x5-distinct", "3x5", "2x10-distinct-nozero"}) {
    for (const Level level : {Level::normal, Level::easy}) {
      const Rules rules = parse_rules(name);
      Solver solver({rules, Among::secrets, level}, without_book(), {2});
      const Position opening = position_after(rules, "");
      CHECK(solver.advise(opening).total ==
            NaiveSolver(solver.variant()).least(opening.secrets(), unlimited));
    }
  }
}

TEST_CASE("no floor is above the true total") {
  for_random_cases([](Dice& dice) {
    const Trial trial = any_trial(dice);
    const Secrets& secrets = trial.position.secrets();
    RC_PRE(secrets.size() > 1U);
    const Engine engine(trial.variant, {});
    const Secrets guesses = every_guess(trial.variant);
    std::size_t reach = 0;
    for_each_guess(engine, guesses, secrets, {}, {},
                   [&](Code, const PartSizes& parts) { reach = std::max(reach, parts.reach()); });
    const Floors floors(engine.scorer.format, reach, secrets.size());
    NaiveSolver naive(trial.variant);
    const std::size_t left = trial.left();
    RC_ASSERT(floors.of_set(secrets.size(), left) <= naive.least(secrets, left));
    for_each_guess(engine, guesses, secrets, {}, {}, [&](Code guess, const PartSizes& parts) {
      RC_ASSERT(floors.of_guess(secrets.size(), parts, left) <= naive.with(secrets, guess, left));
    });
  });
}

TEST_CASE("a ranking has the true total of every guess, in order, and its top is its start") {
  for_random_cases([](Dice& dice) {
    Trial trial = any_trial(dice);
    trial.options.max_guesses = unlimited;
    Solver solver(trial.variant, trial.options);
    NaiveSolver naive(trial.variant);
    const Ranking all = rank_guesses(solver, trial.position, unlimited, {});
    RC_ASSERT(all.guesses.size() == (trial.variant.among == Among::candidates
                                         ? trial.position.size()
                                         : trial.variant.guesses().count()));
    Total previous = 0;
    for (const RankedGuess& ranked : all.guesses) {
      const Total total = naive.with(trial.position.secrets(), ranked.rating.guess, unlimited);
      RC_ASSERT((ranked.total == total && total >= previous));
      previous = total;
    }
    const Ranking top = rank_guesses(solver, trial.position, 5, {});
    for (std::size_t i = 0; i < top.guesses.size(); ++i)
      RC_ASSERT(top.guesses[i].rating.guess.bits() == all.guesses[i].rating.guess.bits());
  });
}

TEST_CASE("a narrow search is never taken for a proof") {
  const Rules rules = parse_rules("mastermind");
  const Position position = position_after(rules, "1122=1,0");
  Solver solver({rules}, without_book());
  const Advice narrow = solver.search(position, 1, {}).value();
  const Advice exact = solver.advise(position);
  CHECK(!narrow.exact);
  CHECK(narrow.total > exact.total);
  CHECK(exact.total == Solver({rules}, without_book()).advise(position).total);
}

TEST_CASE("when time is up there is still an answer, marked as cut short") {
  const Rules rules;
  Solver solver({rules}, without_book());
  const Position position = position_after(rules, "0123=0,1");
  const Advice advice = solver.advise(position, Deadline::in(0));
  CHECK((advice.cut_short && !advice.exact && rules.is_secret(advice.guess)));
  const Strategy strategy = build_strategy(solver, position, Deadline::in(0));
  CHECK((strategy.cut_short && !strategy.exact));
  CHECK(count_guesses(Level::normal, position, strategy.guesses).games() == 1440);
}

TEST_CASE("any number of threads, and any kernel, gives the same strategy" *
          doctest::test_suite("threads")) {
  const Rules rules = parse_rules("mastermind");
  const Position opening = position_after(rules, "");
  Solver alone({rules}, without_book());
  const Guesses expected = build_strategy(alone, opening).guesses;
  std::size_t threads = 2;
  for (const Kernels* kernels : supported_kernels()) {
    Solver together({rules}, without_book(), {threads++, std::size_t{1} << 28, kernels});
    CHECK(build_strategy(together, opening).guesses == expected);
  }
}

TEST_CASE("threads unwind together when time runs out" * doctest::test_suite("threads")) {
  const Rules rules = parse_rules("5x6");
  Solver solver({rules}, without_book(), {4});
  CHECK_THROWS_AS(solver.search(position_after(rules, "11223=1,1"), unlimited, Deadline::in(0.05)),
                  OutOfTime);
  CHECK(solver.advise(position_after(rules, "11223=0,4")).exact);
}

}  // namespace
}  // namespace bulls
