#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

std::string scored(std::string_view rules, std::string_view secret, std::string_view guess,
                   AnswerKind answer_kind = AnswerKind::bulls_cows) {
  const Notation notation(parse_rules(rules));
  return notation.format(score(notation.rules(), notation.parse_secret(secret),
                               notation.parse_guess(guess), answer_kind));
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
  CHECK(scored("mastermind", "1162", "1112", AnswerKind::colours) == "GG.G");
  CHECK(scored("mastermind", "2311", "1112", AnswerKind::colours) == "Y.GY");
  CHECK(scored("bulls", "4271", "1234", AnswerKind::colours) == "YG.Y");
}

TEST_CASE("an answer can occur exactly if some secret gives it") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(3000);
    for (int i = 0; i < 20; ++i) {
      // The answer to another guess is often, and not always, impossible for this one.
      Turn turn{dice.any_guess(rules),
                score(rules, dice.secret(rules), dice.any_guess(rules), dice.answer_kind())};
      if (!turn.answer.has_colors() && dice.coin())
        turn.answer.cows = dice.between(0, rules.length);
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

TEST_CASE("a variant says which guesses it allows, and why not") {
  const Notation notation(parse_rules("mastermind"));
  const std::vector<Turn> turns = turns_of(notation.rules(), "3344=0,0 1122=1,1");
  const auto play = [&](GuessPolicy guess_policy, std::string_view guess) {
    return error_of([&] {
      notation.require_allowed({notation.rules(), guess_policy}, notation.parse_guess(guess),
                               turns);
    });
  };
  CHECK(play(GuessPolicy::candidates, "1255") == "no error");
  CHECK(play(GuessPolicy::candidates, "1155") ==
        "'1155' cannot be the secret: turn 2 (1122) would then have had 2 bulls and 0 cows, not 1 "
        "bull and 1 cow");
  CHECK(play(GuessPolicy::candidates, "125_") ==
        "'125_' cannot be the secret: it has an empty hole");
  CHECK(play(GuessPolicy::secrets, "115_") == "no error");
  const auto narrowest = [&](std::string_view guess) {
    return narrowest_policy(notation.rules(), notation.parse_guess(guess), turns);
  };
  CHECK(narrowest("1255") == GuessPolicy::candidates);
  CHECK(narrowest("1155") == GuessPolicy::secrets);
  CHECK(narrowest("125_") == GuessPolicy::any);
  CHECK(Variant{notation.rules(), GuessPolicy::any}.guesses().count() == 7 * 7 * 7 * 7);
  CHECK(Variant{parse_rules("4x10-distinct-nozero"), GuessPolicy::any}.guesses().count() == 10'000);
}

TEST_CASE("a position's secrets are always those of its turns") {
  static_assert(!std::is_constructible_v<Position, Rules, std::vector<Turn>, Secrets>);
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(500);
    const Position position = dice.position(rules, dice.between(1, 100));
    RC_ASSERT(position.secrets() == possible_secrets(rules, position.turns()));
    for (const Position& next : position.branches(dice.any_guess(rules), dice.answer_kind()))
      RC_ASSERT((next.secrets() == possible_secrets(rules, next.turns()) && !next.is_won()));
  });
  const std::vector<Turn> turns = turns_of(Rules{}, "1234=0,0 1234=1,0");
  CHECK_ERROR(Position(Rules{}, {turns[0]}).then(turns[1]), "no secret fits");
}

TEST_CASE("the quick scorer agrees with the definition") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules();
    for (int i = 0; i < 100; ++i) {
      const Code guess = dice.any_guess(rules);
      const Code secret = dice.secret(rules);
      RC_ASSERT(QuickScorer(rules, guess)(secret) == score(rules, secret, guess));
    }
  });
}

}  // namespace
}  // namespace bulls
