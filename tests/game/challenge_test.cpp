#include "core/game/challenge.hpp"
#include "core/game/result_finder.hpp"
#include "core/game/shared_codes.hpp"

#include "tests/helpers.hpp"

namespace bulls {
namespace {

Challenge any_challenge(Dice& dice) {
  const NamedRules rules =
      dice.coin() ? presets()[dice.between(0, presets().size() - 1)].rules : dice.rules();
  return {rules, dice.between(1, max_turns), dice.secret(rules), dice.between(0, 1 << 30),
          dice.coin() ? ChallengeTerms{}
                      : ChallengeTerms{dice.coin() ? GuessPolicy::candidates : GuessPolicy::secrets,
                                       dice.coin(), dice.coin()}};
}

Game any_game_on(const Challenge& challenge, Dice& dice) {
  constexpr std::array names{"", "", "Ann", "Zoë 김", "\x1b[2J\xff"};
  Game game = challenge.new_game();
  game.player = PersonName(names.at(dice.between(0, names.size() - 1)));
  if (!game.challenge_terms.no_easy) game.terms.level = dice.level();
  if (!game.challenge_terms.no_hints) game.hints = dice.between(0, 1);
  const Instant end(std::chrono::seconds(dice.between(0, 100'000)));
  for (std::size_t turns = dice.between(0, 30); turns > 0 && !game.is_over(); --turns) {
    if (!game.challenge_terms.no_hints && dice.between(0, 20) == 0) game.take_help();
    const Code guess = game.rules().distinct || game.rules().no_zero ? dice.secret(game.rules())
                                                                     : dice.any_guess(game.rules());
    if (!game.terms.variant().objection_to(guess, game.turns)) game.play(guess, end);
  }
  game.give_up(end);
  return game;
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
    RC_ASSERT(read.terms == made.terms && made.code().starts_with(made.terms.any() ? "D" : "C"));
    RC_ASSERT(made.rules.rules.preset.empty() ||
              made.code().size() <= (made.terms.any() ? 20U : 16U));

    const Game game = any_game_on(made, dice);
    const ChallengeResult result = parse_result(result_code(game), test_lists());
    const Game& back = result.game;
    RC_ASSERT(
        (back.turns == game.turns && back.state() == game.state() && back.hints == game.hints));
    RC_ASSERT((back.terms.variant() == game.terms.variant() &&
               back.helped.turns() == game.helped.turns()));
    RC_ASSERT((back.challenge == made.code() && back.player == game.player));
    RC_ASSERT(result.seconds == std::optional(game.seconds()));
  });
}

TEST_CASE("every result carries its time, in a short code") {
  Game game = Challenge{NamedRules{}, 25, NamedRules{}.secret_at(77), 1}.new_game();
  game.play(game.secret, Instant(std::chrono::seconds(3)));
  game.hints = 1;
  CHECK(result_code(game).starts_with("S"));
  CHECK(parse_result(result_code(game), test_lists()).seconds == 3);
  game.player = PersonName("Ann");
  CHECK(result_code(game).starts_with("S"));
  CHECK(result_code(game).size() <= 32);
}

TEST_CASE("a result that breaks its terms is refused") {
  Game game =
      Challenge{NamedRules{}, 25, NamedRules{}.secret_at(77), 1, {.no_hints = true}}.new_game();
  game.take_help();
  game.give_up({});
  CHECK_ERROR(parse_result(result_code(game), test_lists()), "breaks the terms");
}

TEST_CASE("every single slip is refused") {
  Dice dice(1);
  for (int i = 0; i < 10; ++i) {
    const Challenge challenge = any_challenge(dice);
    for (const std::string& slip : single_slips(challenge.code()))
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
  CHECK_ERROR(parse_challenge(code + " or " +
                              Challenge{NamedRules{}, 25, NamedRules{}.secret_at(77), 2}.code()),
              "2 codes");
  CHECK_ERROR(parse_result(code, test_lists()), "challenge play");
}

TEST_CASE("a result is found in any dress, and a slip after its first character is noticed") {
  Dice dice(2);
  for (int i = 0; i < 12; ++i) {
    Game game = Challenge{NamedRules{}, 25, dice.secret({}), dice.between(0, 1 << 20)}.new_game();
    game.player = PersonName(i % 2 == 0 ? "" : "Ann");
    for (int turn = 0; turn < i / 2; ++turn) game.play(dice.secret({}), {});
    game.give_up({});
    const std::string code = result_code(game);
    std::string hyphened;
    for (std::size_t at = 0; at < code.size(); at += 4) hyphened += code.substr(at, 4) + '-';
    hyphened.pop_back();
    std::string spaced = hyphened;
    std::replace(spaced.begin(), spaced.end(), '-', ' ');
    for (const std::string& text :
         {code, fold(hyphened), spaced + " good game", "`" + code + "`!", code + "-bye"}) {
      const std::vector<FoundResult> found = results_in("Sam Rees: " + text, test_lists());
      REQUIRE_MESSAGE(found.size() == 1, text);
      CHECK(found[0].result.value().code == code);
      CHECK(found[0].label == "Sam Rees");
    }
    for (const std::string& slip : single_slips(code)) {
      if (slip[0] != code[0]) continue;
      const std::vector<FoundResult> found = results_in("Bo: " + slip + " ok", test_lists());
      REQUIRE_MESSAGE((found.size() == 1 && !found[0].result), slip);
    }
  }
}

TEST_CASE("ordinary chat holds no result") {
  for (const char* line :
       {"ID: <SJ0PR11MB5150A1B2C3D4E5F6A7B8C9D0@example.com> from SN6PR2101MB1342.namprd21.example",
        "Responsibilities and SUPERCALIFRAGILISTICEXPIALIDOCIOUS",
        "see release-notes-for-version-2-of-2026",
        "https://example.org/r/s8d7f6g5h4j3k2l1q0w9e8r7t6", "Rx9Ab3Kq7Zm2Lp5Tn8Vc4Wd6Yf",
        "room 1234 5678 9012 3456 7890 1234", "play CGW8RF399RDB8EC1 by sunday",
        "sent 2026-12-25T10:03:00Z, sha 3f2a9c41d07be85f6a1c2d3e4f5a6b7c"})
    CHECK_MESSAGE(results_in(line, test_lists()).empty(), line);
}

}  // namespace
}  // namespace bulls
