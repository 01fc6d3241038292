#include "core/game/challenge.hpp"

#include "tests/helpers.hpp"

namespace bulls {
namespace {

Challenge any_challenge(Dice& dice) {
  const NamedRules rules =
      dice.coin() ? presets()[dice.between(0, presets().size() - 1)].rules : dice.rules();
  return {rules, dice.between(1, max_turns), dice.secret(rules), dice.between(0, 1 << 30)};
}

std::vector<std::string> single_slips(const std::string& code) {
  std::vector<std::string> slips;
  for (std::size_t at = 0; at <= code.size(); ++at) {
    slips.push_back(std::string(code).erase(at, 1));
    std::string& swapped = slips.emplace_back(code);
    if (at + 1 < code.size()) std::swap(swapped[at], swapped[at + 1]);
    for (const char c : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZU")) {
      slips.push_back(std::string(code).insert(at, 1, c));
      slips.push_back(std::string(code).replace(at, 1, 1, c));
    }
  }
  std::erase(slips, code);
  return slips;
}

TEST_CASE("a code carries its challenge, and a result its whole game") {
  for_random_cases([](Dice& dice) {
    const Challenge made = any_challenge(dice);
    const Challenge read = parse_challenge(made.code());
    RC_ASSERT((read.rules == made.rules && read.tries == made.tries && read.secret == made.secret));
    RC_ASSERT(made.rules.preset.empty() || made.code().size() <= 16);

    Game game = made.new_game();
    game.variant.level = dice.level();
    game.hints = dice.between(0, 3);
    for (std::size_t turns = dice.between(0, 30); turns > 0 && !game.is_over(); --turns) {
      game.play(game.rules().distinct || game.rules().no_zero ? dice.secret(game.rules())
                                                              : dice.any_guess(game.rules()),
                {});
    }
    game.give_up({});
    const Game back = parse_result(result_code(game));
    RC_ASSERT(
        (back.turns == game.turns && back.state() == game.state() && back.hints == game.hints));
    RC_ASSERT(back.challenge == made.code());
  });
}

TEST_CASE("every single slip is refused") {
  Dice dice(1);
  for (int i = 0; i < 10; ++i) {
    for (const std::string& slip : single_slips(any_challenge(dice).code()))
      REQUIRE_MESSAGE(!holds_code(slip), slip);
  }
}

TEST_CASE("a code survives being retyped, and is found in a sentence") {
  const Challenge challenge{NamedRules{}, 25, NamedRules{}.secret_at(77), 1};
  const std::string code = challenge.code();
  REQUIRE(code.starts_with("C0001"));
  const std::string rest = code.substr(5);
  for (const std::string& text :
       {fold(code), "cOo-0 l" + rest, "COOOI" + rest, "bulls://challenge/" + code + "/",
        "Try " + code + ", if you dare!"}) {
    CHECK(parse_challenge(text).code() == code);
  }
  CHECK_ERROR(parse_challenge("Try x" + code), "not a valid code");
  CHECK_ERROR(
      parse_challenge(code + " or " + Challenge{NamedRules{}, 25, challenge.secret, 2}.code()),
      "2 codes");
  CHECK_ERROR(parse_result(code), "challenge play");
}

}  // namespace
}  // namespace bulls
