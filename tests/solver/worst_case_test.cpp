#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

using Pair = std::pair<std::size_t, std::uint64_t>;

SolverOptions for_worst_case(SolverOptions options) {
  options.objective = Objective::worst;
  return options;
}

Pair pair_of(const Bounds& bounds) {
  const WorstCase worst = bounds.worst_case.value_or(WorstCase{});
  return {worst.guesses, worst.secrets};
}

Pair naive_worst_case(const Trial& trial) {
  NaiveSolver naive = trial.naive(Objective::worst);
  for (std::size_t guesses = 1;; ++guesses) {
    const Total secrets = naive.least(trial.position.secrets(), GuessesLeft(guesses));
    if (secrets < impossible) return {guesses, secrets};
  }
}

void check_worst_case(Dice& dice) {
  Trial trial = any_trial(dice);
  if (trial.position.is_won()) return;
  if (dice.between(0, 3) == 0) trial.options.width = dice.between(1, 3);
  const Pair least = naive_worst_case(trial);
  Solver solver(trial.variant, for_worst_case(trial.options), any_resources(dice));
  const Deadline deadline = dice.coin() ? Deadline() : Deadline::in(1e6);
  try {
    const Advice advice = solver.advise(trial.position, deadline);
    const Strategy strategy = solver.strategy(trial.position, deadline);
    const GuessCounts counts =
        count_guesses(trial.variant.answer_kind, trial.position, strategy.guesses);
    RC_ASSERT((Pair(*counts.games_by_guesses.rbegin()) == pair_of(strategy)));
    RC_ASSERT((trial.total_of(strategy.guesses) == strategy.upper));
    for (const Bounds& bounds : std::array<Bounds, 2>{advice, strategy}) {
      RC_ASSERT(bounds.exact() == !trial.options.width);
      RC_ASSERT((bounds.exact() ? pair_of(bounds) == least : pair_of(bounds) >= least));
    }
  } catch (const Error& error) {
    const bool is_proved = std::string_view(error.what()).starts_with("no strategy");
    RC_ASSERT(trial.options.max_guesses.has_value());
    RC_ASSERT((is_proved ? !trial.left().allow(least.first) : trial.options.width.has_value()));
  }
}

TEST_CASE("the least worst case agrees with a naive search") {
  for_random_cases([](Dice& dice) {
    for (int i = 0; i < 3; ++i) check_worst_case(dice);
  });
}

Pair naive_worst_case_with(NaiveSolver& naive, const Secrets& secrets, Code guess) {
  for (std::size_t guesses = 1;; ++guesses) {
    const Total at_worst = naive.with(secrets, guess, GuessesLeft(guesses));
    if (at_worst < impossible) return {guesses, at_worst};
  }
}

TEST_CASE("a ranking by worst case agrees with a naive search") {
  for_random_cases([](Dice& dice) {
    Trial trial = any_trial(dice);
    if (trial.position.is_won()) return;
    trial.options.max_guesses.reset();
    const Secrets& secrets = trial.position.secrets();
    NaiveSolver naive = trial.naive(Objective::worst);
    std::vector<Pair> least;
    const NaiveGuesses guesses = trial.guesses();
    for (const Code guess : guesses.in(secrets))
      least.push_back(naive_worst_case_with(naive, secrets, guess));
    std::sort(least.begin(), least.end());
    if (dice.coin()) least.resize(dice.between(1, least.size()));

    Solver solver(trial.variant, for_worst_case(trial.options), any_resources(dice));
    std::vector<Pair> ranked;
    for (const RankedGuess& row : solver.rank(trial.position, {least.size()}).guesses) {
      const WorstCase worst = row.worst_case.value_or(WorstCase{});
      ranked.emplace_back(worst.guesses, worst.secrets);
      RC_ASSERT(ranked.back() == naive_worst_case_with(naive, secrets, row.guess));
    }
    RC_ASSERT(ranked == least);
  });
}

TEST_CASE("the least worst cases of small rules") {
  for (TestRow& row : test_table("objectives.tsv")) {
    CAPTURE(row["rules"]);
    const Position opening(parse_rules(row["rules"]));
    CHECK(pair_of(Solver({opening.rules()}, for_worst_case({})).strategy(opening)) ==
          Pair(std::stoul(row["least_worst"]), std::stoul(row["fewest_at_worst"])));
  }
}

TEST_CASE("the least worst cases that Slovesnov published" * doctest::test_suite("proofs")) {
  for (const auto& [name, least] : {std::pair("mastermind", Pair(5, 539)), {"bulls", {7, 50}}}) {
    const Position opening(parse_rules(name));
    const Strategy strategy = Solver({opening.rules()}, for_worst_case({}), {2}).strategy(opening);
    CHECK((strategy.exact() && pair_of(strategy) == least));
  }
}

}  // namespace
}  // namespace bulls
