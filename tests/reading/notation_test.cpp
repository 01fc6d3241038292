#include "core/reading/answers.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

TEST_CASE("every notation of one bull and two cows") {
  for (const std::string text : {"1,2",
                                 "1 2",
                                 "1/2",
                                 "12",
                                 "1 hit 2 blow",
                                 "1H2B",
                                 "1 бык 2 коровы",
                                 "1б2к",
                                 "2볼 1스트라이크",
                                 "Fermi Pico Pico",
                                 "+--",
                                 "XOO",
                                 "bww_",
                                 "⬛⬜⬜",
                                 "1-2",
                                 "(1, 2)",
                                 "1b2c",
                                 "2C 1B",
                                 "B:1 C:2",
                                 "B=1, C=2",
                                 "1A2B",
                                 "1S2B",
                                 "1B2W",
                                 "1b-2c",
                                 "BWW",
                                 "w b w",
                                 "BCC",
                                 "1T2V",
                                 "+1-2",
                                 "-2 +1",
                                 "🐂🐄🐄",
                                 "⚫⚪⚪",
                                 "1 bull and 2 cows",
                                 "One bull, two cows.",
                                 "1 black, 2 whites",
                                 "1 taureau 2 vaches",
                                 "1 rouge 2 blancs",
                                 "1 noir 2 blancs",
                                 "1 bien placé 2 mal placés",
                                 "Emplacements : 1 - Couleurs : 2",
                                 "1 bull(s), 2 cow(s)"}) {
    CAPTURE(text);
    CHECK(read_answer(text, 4).settle({}, nullptr) == Answer{1, 2});
  }
}

TEST_CASE("zero terms may be left out") {
  for (const char* text : {"0", "Bagels", "낫싱", "none", "Rien", "0B", "no bulls"})
    CHECK(read_answer(text, 4).settle({}, nullptr) == Answer{0, 0});
  for (const char* text : {"3C", "-3", "WWW", "3 vaches"})
    CHECK(read_answer(text, 4).settle({}, nullptr) == Answer{0, 3});
}

TEST_CASE("colours imply their counts") {
  for (const char* text : {"GY..", "gy..", "🟩🟨⬛⬜", "1 1 GY.."})
    CHECK(read_answer(text, 4).answer == Answer{1, 1, Colors{1, 2}});
}

TEST_CASE("what is no answer is refused") {
  for (const std::string text : {"", "1", "32", "1 2 3", "1b 2b", "1 bull 2", "-1,2", "1 -2 3",
                                 "1.2", "GY.", "GY...", "2 0 GY..", "1x2y", "01 02"}) {
    CAPTURE(text);
    CHECK(!try_read_answer(text, 4));
  }
}

TEST_CASE("a lone B is settled only by the rest of its game") {
  const Rules rules;
  CHECK_ERROR(turns_of(rules, "1234=2B"), "ambiguous");
  CHECK(turns_of(rules, "1234=2B 5678=1A1B")[0].answer == Answer{0, 2});
  CHECK(turns_of(rules, "1234=2B 5678=1C")[0].answer == Answer{2, 0});
  CHECK_ERROR(turns_of(rules, "1234=2B 5678=1C 9012=1A"), "ambiguous");
}

TEST_CASE("codes are typed whole, in any case, and never cut or padded") {
  const Notation bulls(Rules{});
  for (const char* text : {"0123", " 0 1 2 3 ", "0,1,2,3", "0, 1, 2, 3"})
    CHECK(bulls.format(bulls.parse_guess(text)) == "0123");
  CHECK_ERROR(bulls.parse_guess("123"), "3 symbols, not 4");
  CHECK_ERROR(bulls.parse_guess("01234"), "5 symbols, not 4");
  CHECK_ERROR(bulls.parse_guess("3,742"), "broken");
  CHECK_ERROR(bulls.parse_guess("0,1,,2,3"), "comma");
  CHECK_ERROR(bulls.parse_guess("012_"), "hole");
  CHECK_ERROR(bulls.parse_secret("0113"), "repeats 1");
  CHECK_ERROR(Notation(parse_rules("4x10-nozero")).parse_secret("0123"), "starts with 0");

  const Notation pegs(parse_rules("mastermind"));
  CHECK(pegs.format(pegs.parse_guess("Red jaune _ blanc")) == "12_6");
  CHECK_ERROR(pegs.parse_guess("red red red purple"), "'purple'");
  const Notation letters(parse_rules("mastermind"), {"RYGBOW"});
  CHECK(pegs.format(letters.parse_guess("rygw")) == "1236");
  CHECK_ERROR(Notation(Rules{}, {"ABC"}), "10 symbols");
  CHECK_ERROR(Notation(parse_rules("2x3"), {"Aab"}), "repeats");
}

TEST_CASE("turns say which of them is wrong") {
  CHECK(turns_of(Rules{}, "1234=1 bull and 2 cows 5689=0 0").size() == 2);
  CHECK_ERROR(turns_of(Rules{}, "1234=1,2 5689"), "turn 2: '5689' has no answer");
  CHECK_ERROR(turns_of(Rules{}, "1234=3,1"), "cannot occur");
}

}  // namespace
}  // namespace bulls
