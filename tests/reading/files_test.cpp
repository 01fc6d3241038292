#include <filesystem>

#include "core/game/daily.hpp"
#include "core/game/exchange.hpp"
#include "core/support/format.hpp"
#include "tests/reading/read_back.hpp"

namespace bulls {
namespace {

Game import_text(std::string_view text) {
  LineReader lines(bytes_of(text), "file");
  return import_game(GameReader(lines, {}).next().value(), lines, {});
}

TEST_CASE("every sample file holds the same game") {
  std::size_t files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(BULLS_TEST_DATA "/games")) {
    const std::string name = entry.path().filename().string();
    if (entry.is_directory() || name.starts_with('.')) continue;
    CAPTURE(name);
    CHECK(read_back(test_file("games/" + name)) ==
          std::string(name == "excel.csv" ? "!" : "") +
              "1234=1,2 5689=0,0 0742=0,3 4270=3,0 4271=4,0");
    ++files;
  }
  CHECK(files == 15);
}

TEST_CASE("other layouts of one game") {
  for (const std::string text :
       {"#1 1234 1 2\n#2 4271 4 0",
        "1,1234,1,2\n2,4271,4,0",
        "1234;1;2;;\n;;;\n4271;4;0;;",
        "| 1234 | 1 | 2 |\n| 4271 | 4 | 0 |",
        "Turn 1: guess 1234, answer 1B2C  # lucky\nTurn 2: guess 4271, answer 4B",
        "1 1 2 3 4 1 2\n2 4 2 7 1 4 0",
        "Christmas\nPlayed 25/12/2026 at 10:30\n=====\n1234 1 2\n4271 4 0",
        "* **1234** → 1A2B\n* **4271** → 4A\nWon in 2 guesses!",
        "Cows Bulls Guess\n2 1 1234\n0 4 4271",
        "Guess,Cows/Bulls\n1234,2/1\n4271,0/4",
        "Essai V/T\n1234 2 1\n4271 0 4",
        "| Guess | Answer (cows, bulls) |\n| 1234 | 2, 1 |\n| 4271 | 4 bulls |",
        "Guess;B/A\n1234;2-1\n4271;0-4",
        "Guess,Bulls/Cows\n1234,1,2\n4271,4,0",
        "Cows and Bulls,,\n1234,1,2\n4271,4,0",
        "# cows-and-bulls\n1234 1 2\n4271 4 0",
        "Turn,Guess,B,C\n#REF!,1234,1,2\n# 2,5678,0,1\n2,4271,4,0",
        "Guess\tB\tA\n1234\t2\t1\n4271\t0\t4",
        "#,Guess,Result\n1,1234,\"1,2\"\n2,4271,4,0\n3,,",
        ("sep=;\nEssai;Proposition;Mal placés;Bien placés;Note\n"
         "1;=\"1234\";2;1;\"a; b\"\n2;4271.0;0;4;\nTotal;;2;5;"),
        "P1,P2,P3,P4,Black pegs,White pegs\n1,2,3,4,1,2\n4,2,7,1,4,0",
        "Secret,Guess\n4271,1234\n4271,4271",
        "1234 1 2\n4271 4 0\nSecret: 4271",
        "\"# bulls game 1\",,\n\"secret: 4271\",,\n1234,,\n4271,,",
        R"({"error":"x"}
{"guess":"1234","bulls":1,"cows":2}
{"left":216}
{"guess":"4271","bulls":4,"cows":0})"}) {
    CAPTURE(text);
    CHECK(read_back(text) == "1234=1,2 4271=4,0");
  }
}

TEST_CASE("a turn that names its counts is not taken for a header") {
  CHECK(read_back("guess 1 2 3 4 bulls 1 cows 2") == "1234=1,2");
  CHECK(read_back("1 2 3 4 black white") == "1234=1,1");
  CHECK(read_back("guess abcd B W", parse_rules("4x16")) == "abcd=1,1");
}

TEST_CASE("where one game ends and the next begins") {
  CHECK(read_back("1234 4 0\n5678 1 0\n# bulls game 1\nrules: mastermind\n1122 0 1") ==
        "1234=4,0 | 5678=1,0 | 1122=0,1");
  CHECK(read_back("Game,Guess,Bulls,Cows\na,1234,1,2\nb,5678,0,1") == "1234=1,2 | 5678=0,1");
  CHECK(read_back("rules: 4x6\n1122 4 0\n1122 0 0") == "!1122=4,0 | 1122=0,0");
  CHECK(read_back("# bulls game 1\nsecret: 1234\nstate: lost\n# bulls game 1\n5678 0 0") ==
        " | 5678=0,0");
}

TEST_CASE("a guess of one symbol is told from the number of its turn") {
  CHECK(read_back("1) b | .\nGuess 2: c .", parse_rules("1x30")) == "b=. c=.");
  CHECK(read_back("1=-0 +0", parse_rules("1x10")) == "1=0,0");
}

TEST_CASE("what is passed over draws a warning") {
  CHECK(read_back("player: Ada\n1234 1 2") == "!1234=1,2");
  CHECK(read_back("Christmas 2026\n1234 1 2") == "!1234=1,2");
  CHECK(read_back("1234 1 2\nperhaps 5678 next\n4271 4 0") == "!1234=1,2 4271=4,0");
  CHECK(read_back("secret: 4271\nthen 1234\n4271") == "!4271=4,0");
  CHECK(read_back("Guess,Note,Bulls,Cows\n1234,\"next:\n5678,x,0,1\",1,2") == "!1234=1,2");
  CHECK(read_back("1234 1A2B (5678 next?)") == "!1234=1,2");
  CHECK(read_back("Puzzle 5678\n1234 1 2") == "!1234=1,2");
  CHECK(read_back("Game 1\n1234 1 2\n## Game 2\n5678 0 1") == "!1234=1,2 5678=0,1");
  CHECK(read_back("1. 1234 1 2\n3. 5678 0 1") == "!1234=1,2 5678=0,1");
}

TEST_CASE("a line that may be a turn is never skipped or guessed at") {
  for (const std::string line :
       {"3,742,0,3", "742 0 3", "56 89 0 0", "l234 1 2", "5689 1", "5689 0 0 0", "5689 hmm",
        "I tried 568 and got no bulls", "abcd BWW", "0 0", "🐂🐄", "🐂 5689 0 0", "5689 0742 0 0",
        "guess: 568 0 0", "rules: mastermind", "{\"guess\":5689", "{\"a\":1}"}) {
    CAPTURE(line);
    CHECK_ERROR(read_back("1234 1 2\n" + line + "\n4271 4 0"), "file, line 2: ");
  }
  for (const std::string row :
       {"5689,,0", ",0,0", "56,0,0", "abcd,0,0", "5689,x,0", "5689,0,0,0", "\"56,89\",0,0",
        "#N/A,0,0", "#DIV/0!,0,0", "#NOM?,0,0", "####,0,0"}) {
    CAPTURE(row);
    CHECK_ERROR(read_back("Guess,Cows,Bulls\n" + row), "file, line 2: ");
  }
  CHECK_ERROR(read_back("Guess,Cows,Bulls\n1234 2 1"), "order of its counts");
  CHECK_ERROR(read_back("Guess,Bulls\n1234,1"), "only one count");
  CHECK_ERROR(read_back("Guess,Bulls,Blacks\n1234,2,1"), "same thing");
  CHECK_ERROR(read_back("2. 4271 4 0\n1. 1234 1 2"), "out of order");
  CHECK_ERROR(read_back("1 2 3 4 1 B"), "two ways");
}

TEST_CASE("nor is one that has no digit in it") {
  const NamedRules pegs = parse_rules("mastermind");
  CHECK(read_back("Mastermind in red and blue\nwhite,red,blue,green BW", pegs) == "6143=1,1");
  CHECK(read_back("R G B Y BW", pegs) == "1342=1,1");
  for (const std::string line :
       {"black red blue green BW", "pink red cyan cyan BW", "R G B Z BW", "red red blue",
        "red red blue 2 black", "2 red red blue 2 0", "🔴🔴🔵 ⚫⚪", "🔴🔴🔵🔵🔵 BW"}) {
    CAPTURE(line);
    CHECK_ERROR(read_back("1122 1 0\n" + line, pegs), "file, line 2: ");
  }
  for (const std::string line : {"abc", "abcde", "abcg", "abc none", "abcde BW"}) {
    CAPTURE(line);
    CHECK_ERROR(read_back("secret: abcd\n" + line + "\nabcd", parse_rules("4x16")),
                "file, line 2: ");
  }
  CHECK_ERROR(read_back("0123 0 0\nabc none", parse_rules("4x16")), "has 3 symbols");
}

std::string any_answer_text(Dice& dice, const Notation& notation, const Answer& answer) {
  if (answer.colors) return dice.coin() ? notation.format(answer) : notation.protocol_line(answer);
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
    Game game(Mode::play, notation.rules(), dice.secret(notation.rules()));
    game.variant.level = dice.level();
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
    RC_ASSERT(read_back(text, game.rules()) == notation.format(game.turns));
  });
}

TEST_CASE("an export imports as the same game") {
  for_random_cases([](Dice& dice) {
    const NamedRules rules = dice.rules();
    Game game(Mode::play, rules, dice.secret(rules));
    game.id = game_id(dice.between(0, 1 << 30), 1);
    game.variant.level = dice.level();
    game.variant.among = Among::any;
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
