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
