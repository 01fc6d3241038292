// Figures that were computed apart from this program.

#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

SolverOptions options_in(std::string_view flags) {
  SolverOptions options = without_book();
  const std::vector<std::string_view> parts = words(flags);
  if (parts[0] == "--strategy") options.method = from_name<Method>(method_names, parts[1]).value();
  if (parts[0] == "--max-guesses") options.max_guesses = std::stoul(std::string(parts[1]));
  return options;
}

TEST_CASE("the least total of every listed position") {
  for (TestRow& row : test_table("positions.tsv")) {
    CAPTURE(row["turns"]);
    const Rules rules = parse_rules(row["rules"]);
    const Position position = position_after(rules, row["turns"]);
    CHECK(position.size() == std::stoul(row["candidates"]));
    for (const BookUse book : {BookUse::none, BookUse::proofs}) {
      SolverOptions options = without_book();
      options.book = book;
      const Advice advice =
          Solver({rules, GuessPolicy::secrets, position.turns()[0].answer.kind}, options)
              .advise(position);
      CHECK((advice.exact() && advice.upper == std::stol(row["total"])));
    }
  }
}

TEST_CASE("the totals of whole strategies" * doctest::test_suite("proofs")) {
  for (TestRow& row : test_table("totals.tsv")) {
    if (row["rules"] == "5x6") continue;  // The benchmark proves it.
    CAPTURE(row["rules"] + ' ' + row["options"]);
    const GuessPolicy guess_policy =
        row["options"] == "--candidates-only" ? GuessPolicy::candidates : GuessPolicy::secrets;
    Solver solver({parse_rules(row["rules"]), guess_policy}, options_in(row["options"]), {2});
    const Position opening = position_after(solver.variant().rules, "");
    if (row["total"] == "none") {
      CHECK_ERROR(solver.strategy(opening), "no strategy finds");
      continue;
    }
    const Strategy strategy = solver.strategy(opening);
    const GuessCounts counts = count_guesses(AnswerKind::bulls_cows, opening, strategy.guesses);
    CHECK(counts.total() == std::stoul(row["total"]));
    CHECK(strategy.exact() == (solver.options().method == Method::optimal));
    if (row["worst"] != "-") CHECK(counts.worst() == std::stoul(row["worst"]));
  }
}

// mikemag/Mastermind publishes 183775 for minimax, and opens with a preset 11223. That leaves 7105
// secrets at worst and 11234 leaves 7051, so minimax itself opens with the latter.
TEST_CASE("minimax on super gives the published total after the published opening" *
          doctest::test_suite("proofs")) {
  Solver solver({parse_rules("super")}, options_in("--strategy minimax"), {2});
  const Notation notation(solver.variant().rules);
  const Position opening = position_after(solver.variant().rules, "");
  CHECK(notation.format(solver.advise(opening).guess) == "11234");
  std::uint64_t total = opening.size();
  for (const Position& next :
       opening.branches(notation.parse_guess("11223"), AnswerKind::bulls_cows))
    total += count_guesses(AnswerKind::bulls_cows, next, solver.strategy(next).guesses).total();
  CHECK(total == 183775);
}

}  // namespace
}  // namespace bulls
