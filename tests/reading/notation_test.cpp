#include "core/notation/turns.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

std::string typed(std::string_view text, std::string_view rules = "bulls") {
  const Notation notation(parse_rules(rules));
  return notation.format(parse_turns(notation, words(text)));
}

TEST_CASE("every notation of the manual gives the same answer") {
  for (const std::string answer : {"1,2",
                                   "1 2",
                                   "1/2",
                                   "12",
                                   "+1-2",
                                   "-2 +1",
                                   "1b2c",
                                   "B:1 C:2",
                                   "1A2B",
                                   "1S2B",
                                   "1H2B",
                                   "1B2W",
                                   "1T2V",
                                   "1б2к",
                                   "1 bull and 2 cows",
                                   "a bull and two cows",
                                   "1 hit 2 blow",
                                   "1 bien placé 2 mal placés",
                                   "1 бык 2 коровы",
                                   "2볼 1스트라이크",
                                   "BWW",
                                   "bww_",
                                   "XOO",
                                   "*oo.",
                                   "+--",
                                   "Fermi Pico Pico",
                                   "🐂🐄🐄",
                                   "⚫⚪⚪",
                                   "⬛⬜⬜",
                                   "１，２",
                                   "three digits are right, but only one is well placed"}) {
    CAPTURE(answer);
    CHECK(typed("1234=" + answer) == "1234=1,2");
  }
  for (const std::string answer :
       {"0", "none", "rien", "Bagels", "낫싱", "nothing is correct", "no bulls or cows"})
    CHECK(typed("1234=" + answer) == "1234=0,0");
  CHECK(typed("1234=🟩🟨⬛⬜") == "1234=GY..");
}

TEST_CASE("what is typed is understood whole or refused") {
  for (const std::string answer :
       {"not 2 bulls", "no winner", "at least 1 bull", "1 bull, ? cows", "1 or 2 cows", "some cows",
        "02-Jan", "2", "1 2 3", "1.2", "1 bull 2 goats", "2 bulls 1 bull", "4 correct"}) {
    CAPTURE(answer);
    CHECK_ERROR(typed("1234=" + answer), "cannot read the answer");
  }
}

TEST_CASE("a form with two meanings needs another turn to decide") {
  for (const std::string answer :
       {"2B", "--", "----", "⬛⬛⬛⬛", "2 correct, 1 misplaced", "present 3, placed 1"}) {
    CAPTURE(answer);
    CHECK_ERROR(typed("1234=" + answer), "nothing else in the game decides");
  }
  CHECK(typed("1234=2B 5678=1A1B") == "1234=0,2 5678=1,1");
  CHECK(typed("1234=2B 5678=1B1C") == "1234=2,0 5678=1,1");
  CHECK(typed("1234=-- 5678=+-") == "1234=0,2 5678=1,1");
  CHECK(typed("1234=⬛⬛⬛⬛ 5678=🟩🟨⬛⬛") == "1234=.... 5678=GY..");
  CHECK(typed("1234=2 correct, 1 misplaced 1573=4,0") == "1234=1,1 1573=4,0");
}

}  // namespace
}  // namespace bulls
