// What the search does, and not only what it finds. Moving its code must change none of this.

#include "core/solver/search/symmetry.hpp"
#include "core/solver/search/transposition_table.hpp"
#include "core/support/format.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

// A better search changes these figures, and says so by changing the table.
TEST_CASE("on one thread the search visits the same number of nodes" *
          doctest::test_suite("proofs")) {
  for (TestRow& row : test_table("nodes.tsv")) {
    CAPTURE(row["rules"]);
    const NamedRules rules = parse_rules(row["rules"]);
    SolverOptions options = without_book();
    options.max_guesses = parse_number<std::size_t>(row["max_guesses"]);
    options.width = parse_number<std::size_t>(row["width"]);
    const auto policy = from_name<GuessPolicy>(guess_policy_names, row["among"]);
    Solver solver({rules, policy.value(), rules.answer_kind}, options);
    const Advice advice = solver.advise(position_after(rules, trim(row["turns"], "-")));
    CHECK(advice.upper.value() == std::stol(row["total"]));
    CHECK(solver.nodes() == std::stoull(row["nodes"]));
  }
}

// A whole strategy asks again about sets whose totals are known, which advice alone never does.
TEST_CASE("so it does for a whole strategy, with each kind of question" *
          doctest::test_suite("proofs")) {
  const auto nodes = [](std::string_view name, std::string_view turns, SolverOptions options,
                        GuessPolicy policy = GuessPolicy::secrets) {
    const NamedRules rules = parse_rules(name);
    options.book = BookUse::none;
    Solver solver({rules, policy, rules.answer_kind}, options);
    solver.strategy(position_after(rules, turns));
    return solver.nodes();
  };
  const Code opening = turns_of(parse_rules("mastermind"), "1122=0,0").front().guess;
  CHECK(nodes("mastermind", "", {}) == 426);
  CHECK(nodes("mastermind", "", {.objective = Objective::worst}) == 1951);
  CHECK(nodes("mastermind", "", {.below = 5600}) == 59);
  CHECK(nodes("mastermind", "", {.opening = opening, .below = 5700}) == 81);
  CHECK(nodes("mastermind/colours", "", {}, GuessPolicy::candidates) == 160);
  CHECK(nodes("3x10-distinct-nozero", "", {}) == 696);
  CHECK(nodes("4x6", "1122=0,1", {.max_guesses = 5}, GuessPolicy::any) == 118);
  CHECK(nodes("4x7", "", {.width = 3}) == 847);
  // These rules have so many guesses that a narrow search takes a sample.
  CHECK(nodes("6x8", "112233=1,1 445566=1,2", {.width = 1}) == 629);
}

// Checkpoints hold these keys, so they may never change.
TEST_CASE("a set has the key that it had in release 1.2") {
  const auto text_of = [](const TranspositionKey& key) {
    return formatted("{:016x}{:016x}", key.bits().high, key.bits().low);
  };
  for (TestRow& row : test_table("release-1.2/keys.tsv")) {
    CAPTURE(row["rules"]);
    const Position position = position_after(parse_rules(row["rules"]), row["turns"]);
    const SetKey members = canonical_key(position.rules(), position.secrets());
    const TranspositionKey plain(members, position.size(), {}, {});
    CHECK(text_of(plain) == row["key"]);
    CHECK(text_of(plain.with_guess(position.secrets().back())) == row["with_last_secret"]);
    CHECK(text_of({members, position.size(), GuessesLeft(3), {2}}) == row["in_3_at_width_2"]);
  }
}

}  // namespace
}  // namespace bulls
