#include <algorithm>

#include "tests/helpers.hpp"

namespace bulls {
namespace {

std::string scored(std::string_view rules, std::string_view secret, std::string_view guess,
                   Level level = Level::normal) {
  const Notation notation(parse_rules(rules));
  return notation.format(
      score(notation.rules(), notation.parse_secret(secret), notation.parse_guess(guess), level));
}

TEST_CASE("presets and custom rules") {
  CHECK(parse_rules("bulls").secret_count() == 5040);
  CHECK(parse_rules("Super").shape() == "5x8");
  CHECK(parse_rules("super").default_tries() == 12);
  CHECK(parse_rules("5x8").default_tries() == 25);
  CHECK(parse_rules("4x10-nozero-distinct").secret_count() == 4536);
  CHECK(parse_rules("10x36").secret_count() == 3656158440062976);
  CHECK_ERROR(parse_rules("mastermnd"), "did you mean 'mastermind'");
  CHECK_ERROR(parse_rules("11x6"), "length");
  CHECK_ERROR(parse_rules("4x37"), "symbols");
  CHECK_ERROR(parse_rules("5x4-distinct"), "no secret");
  for (const char* bad : {"", "4", "4x", "x6", "4x6x2", "4x6-", "4x6-odd", "-4x6"})
    CHECK_ERROR(parse_rules(bad), "unknown rules");
}

TEST_CASE("secrets are numbered in rising order") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(2000);
    const Secrets all = possible_secrets(rules);
    RC_ASSERT(all.size() == rules.secret_count());
    RC_ASSERT(std::adjacent_find(all.begin(), all.end(), std::greater_equal<>()) == all.end());
    const std::size_t index = dice.between(0, all.size() - 1);
    RC_ASSERT(rules.secret_at(index).bits() == all[index].bits());
    RC_ASSERT(rules.index_of(all[index]) == index);
  });
}

TEST_CASE("scoring with repeats, holes and colours") {
  CHECK(scored("mastermind", "1123", "3111") == "1,2");
  CHECK(scored("mastermind", "1123", "_1_2") == "1,1");
  CHECK(scored("mastermind", "1162", "1112", Level::easy) == "GG.G");
  CHECK(scored("mastermind", "2311", "1112", Level::easy) == "Y.GY");
  CHECK(scored("bulls", "4271", "1234", Level::easy) == "YG.Y");
}

TEST_CASE("an answer can occur exactly if some secret gives it") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(3000);
    for (int i = 0; i < 20; ++i) {
      // The answer to another guess is often, and not always, impossible for this one.
      Turn turn{dice.any_guess(rules),
                score(rules, dice.secret(rules), dice.any_guess(rules), dice.level())};
      if (!turn.answer.colors && dice.coin()) turn.answer.cows = dice.between(0, rules.length);
      RC_ASSERT(can_occur(rules, turn) == !possible_secrets(rules, {&turn, 1}).empty());
    }
  });
}

TEST_CASE("contradictions name the turns at fault") {
  const auto complaint = [](std::string_view turns) {
    return error_of([&] { return require_possible_secrets(Rules{}, turns_of(Rules{}, turns)); });
  };
  CHECK(complaint("1234=1,2 5689=0,0 5670=3,0") ==
        "no secret fits these clues; removing turn 3 would restore one");
  CHECK(complaint("1234=0,0 1234=0,1").ends_with("removing turn 1 or turn 2 would restore one"));
  CHECK(complaint("1234=0,0 1234=0,1 5678=0,0 5678=0,4").ends_with("none is left after turn 2"));
  CHECK(complaint("1234=2,1 5689=0,0 0742=3,0 4270=0,3 4271=0,4")
            .ends_with("bulls and cows swapped"));
  CHECK(complaint("1234=2,1 5689=0,0 0742=3,0 4270=0,3 4271=4,0")
            .ends_with("bulls and cows swapped"));
}

}  // namespace
}  // namespace bulls
