// What the solver says of its own results: bounds, proofs, and why it stopped.

#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

// Holds a solver back in one of the ways that rule out a proof.
void hobble(Dice& dice, SolverOptions& options, Thresholds& thresholds) {
  if (dice.between(0, 3) == 0) options.width = dice.between(1, 3);
  if (dice.between(0, 3) == 0) thresholds.most_searched = dice.between(1, 8);
  if (dice.between(0, 7) == 0) thresholds.most_ranked = dice.between(1, 8);
  thresholds.most_guesses_narrow = dice.between(1, 30);
  thresholds.most_guesses_exhaustive = thresholds.most_guesses_narrow * dice.between(1, 4);
  if (dice.coin()) thresholds.largest_sampled = dice.between(2, 8);
  thresholds.sampled_guesses = dice.between(1, 4);
}

// Runs `work`. If that gives up, only a proof may say "no strategy", and only the clock "time".
template <typename Work>
void check_excuse(const Trial& trial, Deadline deadline, const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    const std::string_view said = error.what();
    RC_ASSERT(trial.options.max_guesses.has_value());
    RC_ASSERT(said.find("no strategy") == std::string_view::npos || trial.least() == impossible);
    RC_ASSERT(said.find("time") == std::string_view::npos || deadline.passed());
  }
}

void check_claims(Dice& dice) {
  Trial trial = any_trial(dice);
  Resources resources = any_resources(dice);
  hobble(dice, trial.options, resources.thresholds);
  const Deadline deadline = Deadline::in(dice.between(0, 3) == 0 ? 0 : 1e6);
  Solver solver(trial.variant, trial.options, resources);
  const Total least = trial.least();
  const auto check_bounds = [&](const Bounds& bounds) {
    RC_ASSERT((bounds.lower <= least && least <= bounds.upper.value_or(impossible)));
    RC_ASSERT(bounds.exact() == (!trial.options.width && bounds.upper == bounds.lower));
    RC_ASSERT(!bounds.cut_short() || deadline.passed());
  };
  check_excuse(trial, deadline, [&] { check_bounds(solver.advise(trial.position, deadline)); });
  check_excuse(trial, deadline, [&] {
    const Strategy strategy = solver.strategy(trial.position, deadline);
    check_bounds(strategy);
    RC_ASSERT((trial.total_of(strategy.guesses) == strategy.upper));
  });
  check_excuse(trial, deadline, [&] {
    const Ranking ranking = solver.rank(trial.position, {3}, deadline);
    RC_ASSERT((ranking.stop != Stop::proved || ranking.guesses[0].total == least));
    RC_ASSERT((ranking.stop != Stop::out_of_time || deadline.passed()));
  });
}

TEST_CASE("a solver that is held back claims no more than is true") {
  for_random_cases([](Dice& dice) {
    for (int i = 0; i < 3; ++i) check_claims(dice);
  });
}

TEST_CASE("a ranking has the true total of every guess, in order, and its top is its start") {
  for_random_cases([](Dice& dice) {
    Trial trial = any_trial(dice);
    RC_PRE(trial.least() != impossible);
    if (dice.coin()) trial.options.book = BookUse::proofs;
    Solver solver(trial.variant, trial.options, any_resources(dice));
    NaiveSolver naive = trial.naive();
    const Secrets& secrets = trial.position.secrets();
    std::map<Code, Total> totals;
    const NaiveGuesses guesses = trial.guesses();
    for (const Code guess : guesses.in(secrets)) {
      if (const Total total = naive.with(secrets, guess, trial.left()); total < impossible)
        totals[guess] = total;
    }
    const Ranking all = solver.rank(trial.position, {std::nullopt});
    RC_ASSERT((all.stop == Stop::proved && all.guesses.size() == totals.size()));
    Total previous = 0;
    for (const RankedGuess& ranked : all.guesses) {
      const Total total = totals.at(ranked.guess);
      RC_ASSERT((ranked.total == total && total >= previous));
      previous = total;
    }
    const Ranking top = solver.rank(trial.position, {5});
    for (std::size_t i = 0; i < top.guesses.size(); ++i)
      RC_ASSERT(top.guesses[i].guess.bits() == all.guesses[i].guess.bits());
  });
}

TEST_CASE("the least totals among legal secrets and among all guesses") {
  for (TestRow& row : test_table("objectives.tsv")) {
    CAPTURE(row["rules"]);
    const Position opening(parse_rules(row["rules"]));
    CHECK(Solver({opening.rules()}).advise(opening).upper == std::stol(row["total"]));
    CHECK(Solver({opening.rules(), GuessPolicy::any}).advise(opening).upper ==
          std::stol(row["total_with_free_guesses"]));
  }
}

TEST_CASE("a narrow search is never taken for a proof") {
  const Variant variant{parse_rules("mastermind")};
  const Position position = position_after(variant.rules, "1122=1,0");
  SolverOptions options = without_book();
  Resources widening;
  widening.thresholds.instant_work = 0;
  const Advice exact = Solver(variant, options).advise(position);
  CHECK(Solver(variant, options, widening).advise(position, Deadline::in(1e6)).upper ==
        exact.upper);
  options.width = 1;
  const Advice narrow = Solver(variant, options).advise(position);
  CHECK((narrow.stop == Stop::narrow && narrow.upper > exact.upper));
}

TEST_CASE("when time is up or the work is called off, there is still an answer, and it says so") {
  Solver solver({}, without_book());
  const Position position = position_after(Rules{}, "0123=0,1");
  const Advice advice = solver.advise(position, Deadline::in(0));
  CHECK((advice.cut_short() && !advice.exact() && Rules{}.is_secret(advice.guess)));
  const Strategy strategy = solver.strategy(position, Deadline::in(0));
  CHECK((strategy.cut_short() && !strategy.exact()));
  CHECK(count_guesses(AnswerKind::bulls_cows, position, strategy.guesses).games() == 1440);
  const std::atomic<bool> cancelled = true;
  CHECK(solver.advise(position, Deadline().or_when(cancelled)).stop == Stop::cancelled);
}

TEST_CASE("a game that is won has no guess left to make") {
  const Position won = position_after(Rules{}, "1234=4,0");
  SolverOptions options;
  options.max_guesses = 1;
  Solver solver({}, options);
  CHECK(solver.advise(won).upper == 0);
  CHECK(solver.strategy(won).upper == 0);
  CHECK(solver.rank(won, {std::nullopt}).guesses.at(0).total == 0);
}

}  // namespace
}  // namespace bulls
