#include <filesystem>

#include "core/game/daily.hpp"
#include "core/game/import_export.hpp"
#include "core/game/saved_game.hpp"
#include "core/support/format.hpp"
#include "tests/reading/read_back.hpp"

namespace bulls {
namespace {

Game import_text(std::string_view text) {
  LineReader lines(bytes_of(text), "file");
  std::optional<Game> game;
  import_games(lines, {},
               [&](const RecordedGame& recorded) { game = import_game(recorded, lines, {}); });
  return game.value();
}

TEST_CASE("every sample file holds the same game") {
  std::size_t files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(BULLS_TEST_DATA "/games")) {
    const std::string name = entry.path().filename().string();
    if (entry.is_directory() || name.starts_with('.')) continue;
    CAPTURE(name);
    CHECK(read_back(test_file("games/" + name)) ==

          "1234=1,2 5689=0,0 0742=0,3 4270=3,0 4271=4,0");
    ++files;
  }
  CHECK(files == 15);
}

TEST_CASE("where one game ends and the next begins") {
  CHECK(read_back("1234 4 0\n5678 1 0\n# bulls game 1\nrules: mastermind\n1122 0 1") ==
        "1234=4,0 | 5678=1,0 | 1122=0,1");
  CHECK(read_back("Game,Guess,Bulls,Cows\na,1234,1,2\nb,5678,0,1\na,5689,0,0") ==
        "1234=1,2 5689=0,0 | 5678=0,1");
  CHECK(read_back("# bulls game 1\nsecret: 1234\nstate: lost\n# bulls game 1\n5678 0 0") ==
        " | 5678=0,0");
  CHECK(read_back("1234 1 2\nYou lose! New game\n5678 0 1") == "1234=1,2 | 5678=0,1");
  for (const std::string between : {"Game 2", "Play again? y", "Nueva partida", "Bob's turn"})
    CHECK(read_or_refuse("1234 1 2\n" + between + "\n5678 0 1") == "refused");
}

TEST_CASE("a game may have the secret of the one before it") {
  const std::string game = "# bulls game 1\nsecret: 4271\n1234\n4271\n";
  CHECK(read_back(game + game) == "1234=1,2 4271=4,0 | 1234=1,2 4271=4,0");
}

TEST_CASE("a game may open with the guess that won the one before it") {
  for (const std::string turn :
       {"4271 1 1", "4271\n1 1", "4271\n1\n1", "4271\n+-", "4271\nBulls: 1\nCows: 1"})
    CHECK(read_back("4271 4 0\n" + turn + "\n4567 1 0") == "4271=4,0 | 4271=1,1 4567=1,0");
  for (const std::string echo : {"4271", "The secret was 4271", "4271\nYou won in 1 guess"})
    CHECK(read_back("4271 4 0\n" + echo + "\n4567 1 0") == "4271=4,0 | 4567=1,0");
}

TEST_CASE("an answer that follows a win is not passed over") {
  for (const std::string turn : {"1 1", "abcd\n1 1", "4271\n1 foo 1 bar"})
    CHECK(read_or_refuse("4271 4 0\n" + turn + "\n5689 1 0") == "refused");
}

TEST_CASE("the digits within a result code or a hash are no turn") {
  for (const std::string code :
       {"S93EH6PMDC8EVYGFJJ2E543P87TNKNQ2HTV8", "9f5678a0b1c2d3e4f5a6b7c8"})
    CHECK(read_back("1234 1 2\n4271 4 0\nThe code is " + code) == "1234=1,2 4271=4,0");
}

TEST_CASE("an unknown key is an error") {
  CHECK_ERROR(read_back("scoring: total\n1234 1 2"), "the key 'scoring' is not known");
  CHECK_ERROR(read_back("answers: total\n1234 1 2"), "this game has 'total' answers");
  CHECK_ERROR(read_back("# bulls game 1\nsecrt: 4271\n1234 1 2"), "did you mean 'secret'");
  CHECK_ERROR(read_back("# bulls game 1\n1234 1 2 lucky"), "cannot read the answer");
}

TEST_CASE("a guess that the rules do not allow names the options that fit") {
  CHECK_ERROR(read_back("1122 0 1\n3415 4 0"), "--rules mastermind, or with --free-guesses");
  CHECK(read_all("1122 0 1", {{.guess_policy = GuessPolicy::any}}) == "1122=0,1");
}

TEST_CASE("a pattern takes just the lines that match") {
  const auto read = [](std::string_view text, std::vector<std::string> patterns) {
    return read_all(text, {.patterns = std::move(patterns)});
  };
  CHECK(read("x 9999 {1234}  P3 B1", {"{{{guess}}} p{present} B{bulls}"}) == "1234=1,2");
  CHECK(read("1234>12", {"{guess}>{bulls}{cows}"}) == "1234=1,2");
  CHECK(read("Round 12\n1234 1 2\nRound 13\n5678 0 1", {"round {game}", "{guess} {answer}"}) ==
        "1234=1,2 | 5678=0,1");
  CHECK(read("g 1234\ng 4271\nit was 4271", {"g {guess}", "was {secret}"}) == "1234=1,2 4271=4,0");
  CHECK_ERROR(read("1234 1 2", {"try {guess}"}), "no line matches");
  CHECK_ERROR(read("1234 1 2", {"{gues}"}), "is no field");
  CHECK_ERROR(read(std::string(60'000, 'a'), {"{}a{}a{}a{game}b{guess}"}), "no line matches");
}

TEST_CASE("a line that may be a turn is never skipped or guessed at") {
  for (const std::string line :
       {"3,742,0,3", "742 0 3", "56 89 0 0", "l234 1 2", "5689 1", "5689 0 0 0", "5689 hmm",
        "I tried 568 and got no bulls", "abcd BWW", "0 0", "🐂🐄", "5689 0742 0 0", "guess: 568 0 0",
        "rules: mastermind", "{\"guess\":5689", "{\"a\":1}"}) {
    CAPTURE(line);
    CHECK(read_or_refuse("1234 1 2\n" + line + "\n4271 4 0") == "refused");
  }
  for (const std::string row :
       {"5689,,0", ",0,0", "56,0,0", "abcd,0,0", "5689,x,0", "5689,0,0,0", "\"56,89\",0,0",
        "#N/A,0,0", "#DIV/0!,0,0", "#NOM?,0,0", "####,0,0"}) {
    CAPTURE(row);
    CHECK_ERROR(read_back("Guess,Cows,Bulls\n" + row), "file, line 2: ");
  }
  for (const std::string text :
       {"Guess,Cows,Bulls\n1234 2 1", "Guess,Bulls\n1234,1", "Guess,Bulls,Blacks\n1234,2,1",
        "2. 4271 4 0\n1. 1234 1 2", "1 2 3 4 1 B"}) {
    CAPTURE(text);
    CHECK(read_or_refuse(text) == "refused");
  }
}

TEST_CASE("nor is one that has no digit in it") {
  const NamedRules pegs = parse_rules("mastermind");
  CHECK(read_back("Mastermind in red and blue\nwhite,red,blue,green BW", pegs) == "6143=1,1");
  CHECK(read_back("R G B Y BW", pegs) == "1342=1,1");
  for (const std::string line :
       {"black red blue green BW", "pink red cyan cyan BW", "R G B Z BW", "red red blue",
        "red red blue 2 black", "2 red red blue 2 0", "🔴🔴🔵 ⚫⚪", "🔴🔴🔵🔵🔵 BW"}) {
    CAPTURE(line);
    CHECK(read_or_refuse("1122 1 0\n" + line, {{pegs}}) == "refused");
  }
  for (const std::string line : {"abc", "abcde", "abcg", "abc none", "abcde BW"}) {
    CAPTURE(line);
    CHECK(read_or_refuse("secret: abcd\n" + line + "\nabcd", {{parse_rules("4x16")}}) == "refused");
  }
}

std::string any_answer_text(Dice& dice, const Notation& notation, const Answer& answer) {
  if (answer.has_colors())
    return dice.coin() ? notation.format(answer) : notation.protocol_line(answer);
  const std::vector<std::string_view> forms{"{0},{1}",
                                            "{0} {1}",
                                            "{0}/{1}",
                                            "{0}b{1}c",
                                            "{1}C {0}B",
                                            "B:{0} C:{1}",
                                            "{0}A{1}B",
                                            "{0}S{1}B",
                                            "{0}B{1}W",
                                            "{0}T{1}V",
                                            "+{0}-{1}",
                                            "-{1} +{0}",
                                            "{0} bulls and {1} cows",
                                            "{0} rouges {1} blancs",
                                            "{0} bien placés {1} mal placés",
                                            "Emplacements : {0} - Couleurs : {1}",
                                            "{2}"};
  const std::string pegs = std::string(answer.bulls, 'B') + std::string(answer.cows, 'W');
  const std::vector<std::string> values{std::to_string(answer.bulls), std::to_string(answer.cows),
                                        pegs.empty() ? "none" : pegs};
  return format_texts(forms[dice.between(0, forms.size() - 1)], values);
}

TEST_CASE("any game, written in any notation, reads back the same") {
  for_random_cases([](Dice& dice) {
    const Notation notation(dice.coin() ? presets()[dice.between(0, 4)].rules : dice.rules());
    const std::vector<std::string_view> layouts{
        "{1} {2}\n",      "{1}={2}\r\n",           "{0}. {1} -> {2}\r",
        "- {1}: {2}\n\n", "Guess {0}: {1}\t{2}\n", "{0}) {3} | {2}\n"};
    const std::vector<std::string_view> rows{"{0};\"{2}\";{1}\n", "| {0} | {2} | {3} |\n"};
    const std::size_t layout = dice.between(0, layouts.size() + rows.size() - 1);
    const std::string_view pattern =
        layout < layouts.size() ? layouts[layout] : rows[layout - layouts.size()];
    std::string text =
        layout < layouts.size()
            ? ""
            : format_texts(pattern, std::vector<std::string>{"Turn", "Guess", "Answer", "Guess"});
    Game game(Mode::play, {notation.rules()}, dice.secret(notation.rules()));
    game.terms.level = dice.level();
    for (std::size_t turns = dice.between(1, 12); turns > 0 && !game.is_over(); --turns) {
      game.play(turns == 1 && dice.coin() ? game.secret : dice.any_guess(game.rules()), {});
      const std::string guess = notation.format(game.turns.back().guess);
      std::string spaced;
      for (const char c : guess) spaced += {c, ' '};
      text += format_texts(
          pattern, std::vector{std::to_string(game.turns.size()), guess,
                               any_answer_text(dice, notation, game.turns.back().answer), spaced});
    }
    RC_LOG(notation.rules().name() + '\n' + text);
    // In a very short code, symbols and counts may look alike.
    const std::string read =
        read_or_refuse(text, {{.rules = game.rules(), .guess_policy = GuessPolicy::any}});
    RC_ASSERT(read == notation.format(game.turns) ||
              (read == "refused" && game.rules().preset.empty()));
  });
}

TEST_CASE("an export imports as the same game") {
  for_random_cases([](Dice& dice) {
    const NamedRules rules = dice.rules();
    Game game(Mode::play, {rules}, dice.secret(rules));
    game.id = game_id(dice.between(0, 1 << 30), 1);
    game.terms.level = dice.level();
    game.terms.guess_policy = GuessPolicy::any;
    for (std::size_t turns = dice.between(0, 30); turns > 0 && !game.is_over(); --turns)
      game.play(dice.any_guess(rules), {});
    game.give_up({});
    RC_ASSERT(export_game(import_text(export_game(game))) == export_game(game));
  });
}

TEST_CASE("an import refuses a game that is at odds with itself") {
  CHECK(counts(import_text("mode: daily\ndate: 2024-01-01\n5074 4 0")));
  CHECK_ERROR(import_text("mode: daily\ndate: 2024-01-02\nsecret: 5074\n5074"),
              "line 3: this is not the secret");
  CHECK_ERROR(import_text("secret: 5074\nstate: won\n1234"), "line 2: the turns do not match");
  CHECK_ERROR(import_text("secret: 5074\n1234"), "not finished");
  CHECK_ERROR(import_text("tries: 1\n1234 1 0\n5074 4 0"), "line 3: the game was already over");
  CHECK_ERROR(import_text("1234 2 0\n5074 4 0"), "line 1: this answer does not fit");
  CHECK_ERROR(import_text("id: 12\n5074 4 0"), "line 1: '12' is not a valid value");
}

}  // namespace
}  // namespace bulls
