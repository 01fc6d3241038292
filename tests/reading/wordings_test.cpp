// Kinds of wording that other programs and people use. All of them are model-written.

#include "core/reading/answers.hpp"
#include "tests/reading/read_back.hpp"

namespace bulls {
namespace {

void check_each(std::initializer_list<const char*> texts, std::string_view expected,
                std::string_view rules = "bulls") {
  for (const std::string text : texts) {
    CAPTURE(text);
    CHECK(read_back(text, parse_rules(rules)) == std::string(expected));
  }
}

TEST_CASE("a turn may span lines, with words around it") {
  check_each(
      {"1234\n1\n2\n4271\n4\n0",
       "Enter your guess: 1234\nYou have 1 bull and 2 cows.\n9 tries left\nEnter your guess: "
       "4271\nYou got it in 2 tries!",
       "Computer plays 1234\nHow many bulls? 1\nHow many cows? 2\nComputer plays 4271\nHow many "
       "bulls? 4\nI win!",
       "Is it 1234?\nCows and bulls? 2 1\nIs it 4271?\nCows and bulls? 0 4",
       "My guess: 1234\nCows (0-4): 2\nBulls (0-4): 1\nMy guess: 4271\nCows (0-4): 0\nBulls (0-4): "
       "4",
       "Round 1/10\n>>> 1234\n2 cows, 1 bull\n----\nRound 2/10\n>>> 4271\nCongratulations, the "
       "number was 4271.",
       "[10:31:02] attempt #1: 1234 => B1 C2\n[10:31:40] attempt #2: 4271 => B4 C0",
       "2026-12-25 10:30:01 INFO guess=1234 bulls=1 cows=2\n2026-12-25 10:30:09 INFO guess=4271 "
       "bulls=4 cows=0",
       "First guess 1234\nThat is 1 bull, 2 cows. Next guess: 4271\nThat's right!",
       "1A2B for 1234\n4A0B for 4271",
       "Ada: 1234 1 2\nAda: 4271 4 0",
       "1st guess: [1, 2, 3, 4] -> (1, 2)\n2nd guess: [4, 2, 7, 1] -> (4, 0)",
       "Guess 1-2-3-4 gives 1-2\nGuess 4-2-7-1 gives 4-0",
       "1234=1,2 4271=4,0",
       "1234 -> 1 in the right place, 2 in the wrong place\n4271 -> all correct",
       "1234\nCorrect digits: 3, correct positions: 1\n4271\nCorrect digits: 4, correct positions: "
       "4",
       "1234: right place 1, wrong place 2\n4271: right place 4, wrong place 0",
       "1234 : 1 correct, 2 misplaced\n4271 : 4 correct, 0 misplaced",
       "1234 exact: 1 partial: 2\n4271 exact: 4 partial: 0",
       "1234 1🐂 2🐄\n4271 4🐂",
       "1234 1+ 2-\n4271 4+ 0-",
       "1234 a bull and two cows, not bad\n4271 four bulls",
       "\x1b[1m1234\x1b[0m \x1b[32m1 2\x1b[0m\n4271 4 0",
       "Essai n°1 : 1234\nVous avez 1 bien placé(s) et 2 mal placé(s).\nEssai n°2 : 4271\nBravo, "
       "vous avez gagné !",
       "Ход 1: 1234\nБыков: 1, коров: 2\nХод 2: 4271\nВы угадали!",
       "숫자를 입력해주세요 : 1234\n2볼 1스트라이크\n숫자를 입력해주세요 : 4271\n4스트라이크",
       "1回目: １２３４ → 1ヒット2ブローです\n2回目: ４２７１ → 正解!",
       "Bulls and Cows\nPico means one digit is correct but in the wrong position.\n1234\nFermi "
       "Pico Pico\n4271\nYou got it!"},
      "1234=1,2 4271=4,0");
}

TEST_CASE("headers, tables and JSON") {
  check_each(
      {"Word,Cows,Bulls\n1234,2,1\n4271,0,4", "Pick  Cows  Bulls\n1234 2 1\n4271 0 4",
       "Cows/Bulls\n1234 2 1\n4271 0 4", "# guess cows bulls\n1234 2 1\n4271 0 4",
       "Guess,Bulls,Cows\n1.234E+03,1e+00,2\n4271,4,0", "Guess,Bulls,Near\n1234,1,2\n4271,4,0",
       "Guess;Placed;Present\n1234;1;3\n4271;4;4", "Guess,Blow,Hit\n1234,2,1\n4271,0,4",
       "Guess | Wrong place | Right place\n1234 | 2 | 1\n4271 | 0 | 4",
       "Essai  Mal placés  Bien placés\n1234  2  1\n4271  0  4",
       "Guess #,Guess,Correct digits,Correct positions\n1,1234,3,1\n2,4271,4,4",
       "Essai;Taureaux;Vaches\n1\u202f234;1,0;2,0\n4.271;4;0", "\"1,234\",1,2\n\"4,271\",4,0",
       "Guess,Note,Bulls,Cows\r\n1234,\"a \"\"lucky\"\" one,\r\n0 0\",1,2\r\n4271,,4,0\r\n",
       R"([{"guess":[1,2,3,4],"blackPegs":1,"whitePegs":2},{"guess":4271,"black":4.0,"white":0}])",
       ("{\n\"secret\": \"4271\",\n\"turns\": [\n{\"guess\": \"1234\", \"feedback\": {\"cows\": 2, "
        "\"bulls\": 1}},\n{\"guess\": \"4271\", \"result\": [4, 0]}\n]\n}"),
       R"([["1234", 1, 2], ["4271", 4, 0]])"},
      "1234=1,2 4271=4,0");
}

TEST_CASE("names that are not known draw a warning that names --counts") {
  for (const char* text : {"Tipp Treffer Fast\n1234 1 2", "Guess,Hot,Warm\n1234,1,2",
                           "Guess,Bulls,Warm\n1234,1,2", "1234: 1 Treffer, 2 Fast",
                           "1234\nBulls: 1\nGoats: 2", R"({"guess":"1234","hot":1,"warm":2})"}) {
    CAPTURE(std::string(text));
    const Reading reading = read_all(text, {});
    CHECK(reading.games == "1234=1,2");
    CHECK(
        joined({reading.warnings.begin(), reading.warnings.end()}, " ").render().find("--counts") !=
        std::string::npos);
  }
  const Reading told = read_all("Tipp,Fast,Treffer\n1234,3,1", {{}, {}, count_orders[2]});
  CHECK((told.games == "1234=1,2" && told.warnings.empty()));
}

TEST_CASE("a count that is named but not understood is not silently none") {
  check_each({"1234: 1 bull, ? cows", "1234 one bull, tow cows", "1234 1 bull, l cow",
              "1234 some cows and 1 bull", "1234 : un taureau et quelques vaches",
              "1234\n1 bull\n? cows", "1234 Bulls: 1, cows: ?"},
             "!1234=1,0");
  check_each({"1234 1 bull", "1234 1 bull and not a cow", "1234 a bull without a cow",
              "1234 un taureau sans vache", "1234 1 bull\nBulls and Cows"},
             "1234=1,0");
  check_each({"1234 no bulls or cows", "1234 neither bull nor cow", "1234 ni taureau ni vache",
              "1234 aucun taureau ni vache"},
             "1234=0,0");
  check_each({"1234 a bull and a pair of cows", "1234 a couple of cows and a bull",
              "1234 un taureau et une paire de vaches", "1234 1 bull\n2 cows"},
             "1234=1,2");
  for (const char* text :
       {"1234 1 bull, 1 or 2 cows", "1234 un ou deux taureaux, 1 vache", "1234 1 1 or 2"})
    CHECK_ERROR(read_back(text), "cannot read the answer");
  CHECK_FALSE(try_read_answer("1 bull, ? cows", 4));
}

TEST_CASE("denials and pairs are numbers only before the name of a count") {
  check_each(
      {"1234 not a bull or a cow", "1234 neither a bull nor a cow", "1234 neither a bull or a cow",
       "1234 without a bull or a cow", "1234 no bull or a cow", "1234 ni un taureau ni une vache",
       "1234 pas de taureau ni de vache", "1234 no bulls/cows"},
      "1234=0,0");
  check_each(
      {"1234 pas de taureau, 2 vaches", "1234 2 vaches sans un taureau",
       "1234 didn't get a bull, 2 cows", "1234 2 cows, not any bulls", "1234 Bulls: - Cows: 2",
       "1234 2 cows\nHit enter to continue", "1234 2 vaches, non sans mal",
       "1234 Deux chiffres sont bons mais ni l'un ni l'autre n'est bien placé",
       "1234 Two digits are right, but neither one nor the other is in the right place"},
      "1234=0,2");
  check_each({"1234 Un chiffre pair est bien placé", "1234 1 taureau, sans doute le 3",
              "1234 1 bull\nNext, the first pair swapped"},
             "1234=1,0");
  check_each({"1234 two pairs of cows"}, "1234=0,4");
  check_each({"1234 You win without a good plan", "1234 You win with a couple of good guesses"},
             "1234=4,0");
  check_each({"RRGG 1 white\nNow without red", "RRGG 1 blanc\nDonc ni rouge ni vert",
              "RRGG 1 white\nNext a pair of reds", "RRGG 1 blanc, pas de noir",
              "RRGG 1 white\nSo red is in"},
             "1133=0,1", "mastermind");
  CHECK_ERROR(read_back("1234 1 bull or 1 cow"), "cannot read the answer");
}

TEST_CASE("another answer in brackets draws a warning") {
  check_each({"1234 0 3 (correction: 0 2)", "1234 3 cows (oops, really 0 bulls 2 cows)"},
             "!1234=0,3");
  check_each({"1234 0 3 (confirmed: 0 3)", "1234 0 3 (heat 1/3)", "1234 0 3 (eliminates 0 and 1)",
              "My guess is 1234\nYour answer (like 1A2B): 0A3B",
              "Je propose 1234\nRéponse (ex : 1 2) : 0 3", "1234 0 3 (took 2 whole minutes)"},
             "1234=0,3");
}

TEST_CASE("the sentences of combination locks") {
  check_each({"682 One number is correct and well placed",
              "Hint 1: 6 8 2 - only one digit is right, and it is in the right place",
              "682: un seul chiffre est bon et il est à la bonne place",
              "6-8-2\nOne correct digit in the correct position"},
             "682=1,0", "3x10-distinct");
  check_each({"206 Two numbers are correct but wrongly placed",
              "206 two digits are right, but both are in the wrong place",
              "206: two digits are correct but neither is in its place",
              "206 - two correct digits, not in the right spots",
              "206 : deux chiffres sont bons mais ne sont pas à leur place",
              "206 : deux chiffres corrects à une mauvaise place"},
             "206=0,2", "3x10-distinct");
  check_each({"614 two digits are right, one of them is well placed",
              "614 Two digits are correct, but only one is in the right place",
              "614 two digits are right, one well placed and the other wrongly placed",
              "614 one digit is well placed and another is misplaced",
              "614 Two digits are right, one is misplaced",
              "614 : deux chiffres sont corrects, dont un bien placé",
              "614 : deux chiffres sont bons, l'un bien placé, l'autre mal placé"},
             "614=1,1", "3x10-distinct");
  check_each({"738 Nothing is correct", "738 all digits are wrong",
              "738 none of the numbers are right", "738 : rien n'est correct", "738 tout est faux"},
             "738=0,0", "3x10-distinct");
  CHECK_ERROR(read_back("614 two digits are right", parse_rules("3x10")),
              "how many symbols are in their place");
}

TEST_CASE("pegs and their marks") {
  check_each({"rrgb bw\nwwoo\n____", "R R G B | X O\nW W O O | none",
              "['r', 'r', 'g', 'b'] +-\n['w', 'w', 'o', 'o'] 0",
              "red, red, green, blue: black white\nwhite, white, orange, orange: nothing",
              "🔴 🔴 🟢 🔵 ⚫ ⚪\n⚪ ⚪ 🟠 🟠 0",
              "🟥🟥🟩🟦 ⬛⬜\n⬜⬜🟧🟧 0,0", "1134 - XO--\n6655 - ----",
              "1134 BW..\n6655 ....",
              "rouge rouge vert bleu : 1 noir 1 blanc\nblanc blanc orange orange : rien"},
             "1134=1,1 6655=0,0", "mastermind");
  CHECK(read_back("1134 XO\n6655", parse_rules("mastermind")) == "!1134=1,1 6655=0,0");
}

TEST_CASE("a full row of one shade follows the other rows") {
  CHECK(read_back("3125 ⬛⬛⬜⬜") == "3125=2,2");
  CHECK(read_back("1234 ⬛⬜\n5278 ⬛⬛⬛⬛") == "1234=1,1 5278=4,0");
  CHECK(read_back("1234 ⬜⬜⬜⬜\n2143 2 2") == "1234=0,4 2143=2,2");
  CHECK(read_back("1234 ⬛⬛⬛⬛\n5678 🟩🟨⬛⬜") == "1234=.... 5678=GY..");
  CHECK(read_back("1234 ⬛⬛⬛⬛") == "!1234=....");
}

TEST_CASE("a game that is lost ends where its secret is told") {
  CHECK(read_back("Guess 1: 1234\n1 2\nSorry, the number was 4271.\nGuess 1: 5678\n0 1") ==
        "1234=1,2 | 5678=0,1");
  CHECK_ERROR(read_back("1234 2 1\nThe secret was 4271."), "the secret gives 1 bull and 2 cows");
  CHECK(read_back("Guess: 1123\nInvalid guess!\nGuess: 1234\n1 2") == "!1234=1,2");
}

TEST_CASE("the numbers that describe a game are no part of it") {
  check_each(
      {"Enter a 4-digit number: 1234\n2 Cows and 1 Bulls.", "Enter 4 digits: 1234\n1 2",
       "Entrez 4 chiffres : 1234\n1 2", "Enter 4 digits: 1234 1 bull 2 cows",
       "I am thinking of a four-digit number.\n1234 1 2", "This is a 2 player game\n1234 1 2",
       "Playing Bulls & Cows with 4 unique digits\n1234 1 2",
       "Trouvez la combinaison de 4 chiffres (0 à 9).\n1234 1 2",
       "Компьютер загадал 4-значное число.\n1234 1 2", "1234 A 1 B 2",
       "1234 you have 3 digits right, of which 1 in place"},
      "1234=1,2");
  check_each({"Guess my number between 1023 and 9876!\n1234 1 2",
              "Guess a number from 1023 to 9876\n1234 1 2", "Guess a number (1000-9999)\n1234 1 2",
              "Guess a number 1023-9876\n1234 1 2"},
             "!!1234=1,2");
  CHECK_ERROR(read_back("Enter a 4-digit number: 1234"), "has no answer");
}

TEST_CASE("dashes are no cows where they divide or pad") {
  check_each({"3344 X O - -\n2266 - - - -", "3344 1A1B\n2266 --", "3344 [BW]\n2266 []",
              "3344\nWell placed pieces: 1\nMisplaced pieces: 1\n---\n2266\n---\n0 black 0 white"},
             "3344=1,1 2266=0,0", "mastermind");
  CHECK(read_back("1234 +-\n5678 --") == "1234=1,1 5678=0,2");
  CHECK(read_back("1234 --\n4351 4 0") == "1234=0,2 4351=4,0");
  CHECK_ERROR(read_back("1234 1 2\n4271\nYe-haw!\n---"), "has no answer");
}

TEST_CASE("a row of marks is counted whole or not at all") {
  check_each({"3344 *o..\n3451 **oo\n3415 ****", "3344 * o\n3451 * * o o\n3415 * * * *",
              "**3344** **XO**\n**3451 XXOO**\n3415 4 0 *", "3344 ⚫⚪❌❌\n3451→⚫⚫⚪⚪\n3415 4 0"},
             "3344=1,1 3451=2,2 3415=4,0", "mastermind");
  for (const char* text : {"1234 @oo", "1234 ●◐◐", "1234 ▲ ○ ○", "1234 XX??"})
    CHECK_ERROR(read_back(text), "cannot read the answer");
  check_each({"123 Fermi Pico Nano\n456 Nano Nano Nano\n789 Fermi Nano Nano",
              "123\nFermi\nPico\n456\nBagels\n789\nFermi"},
             "123=1,1 456=0,0 789=1,0", "3x10-distinct");
}

TEST_CASE("right symbols are not always in their places") {
  check_each({"4217 all four digits are correct, but two are swapped",
              "4217\nExact matches: 2\nNear matches: 2"},
             "4217=2,2");
  check_each({"4217 tous les chiffres sont bons mais dans le désordre",
              "4217 four digits are correct but out of place"},
             "4217=0,4");
  check_each({"4217 one digit is correct but should be somewhere else",
              "4217 right digit, wrong spot", "4217 a single digit is correct but out of place"},
             "4217=0,1");
  check_each({"4217 Not a single digit is correct", "4217 not one digit is right", "4217 OUT",
              "4217 ни одного быка, ни одной коровы", "4217 быков нет, коров нет", "4217 0S 0B 4O"},
             "4217=0,0");
  for (const char* text :
       {"4217 all digits are correct but muddled", "4217 All correct. The order is wrong."})
    CHECK_ERROR(read_back(text), "cannot read the answer");
  CHECK(read_all("1234 31\n4217 42", {{}, {}, count_orders[2]}).games == "1234=1,2 4217=2,2");
}

TEST_CASE("the other rows tell whether those present include those well placed") {
  const std::string row = "1234 2 présents, 1 bien placé\n";
  CHECK(read_back(row) == "!1234=1,1");
  CHECK(read_back(row + "4271 0 présent, 4 bien placés") == "1234=1,2 4271=4,0");
  CHECK(read_back(row + "1356 4 présents, 4 bien placés") == "1234=1,1 1356=4,0");
}

TEST_CASE("what follows a win does not undo it") {
  for (const std::string ending :
       {"YOU GOT IT!!!\nA 1 POINT BAGELS BUFF!!", "You win!\nScore: 1-0", "You win! Score: 1-0",
        "You win!\nComputer 0, Human 2", "You win!\nWins: 1 Losses: 0",
        "You win!\nCows: 0\nBulls: 4", "you guessed correctly in 2 tries!", "Well done!",
        "That's it!", "You did it!", "Correct, you've guessed the right number\nin 2 guesses!",
        "4 bulls\nPlay again? (1 = yes, 2 = no)\n2"}) {
    CAPTURE(ending);
    CHECK(read_back("1234 1 2\n4271\n" + ending) == "1234=1,2 4271=4,0");
  }
  CHECK(read_back("1234\nWell done!\n1 bull, 2 cows") == "1234=1,2");
  CHECK(read_back("4271\nComputer wins!") == "!4271=4,0");
  CHECK(read_back("Computer's guess: 4271\nComputer wins!") == "4271=4,0");
  for (const std::string win : {"Ada wins", "Ada has won!", "Game over. Ada won."}) {
    CAPTURE(win);
    CHECK(read_back("Bob's guess: 4271\n" + win) == "!4271=4,0");
    CHECK(read_back("Ada's guess: 4271\n" + win) == "4271=4,0");
  }
  check_each({"4271\nPlayer wins!", "4271\nYay, you have won", "4271\nGame won"}, "4271=4,0");
  CHECK(read_back("4271\nWell done!\nScore: 1-0") == "!4271=1,0");
  CHECK_ERROR(read_back("4271\nYou win!\n1 bull, 2 cows"), "line 3");
  CHECK_ERROR(read_back("4271 You win 1-0"), "cannot read the answer");
  CHECK_ERROR(read_back("4271 Correct, but muddled"), "has no answer");
}

TEST_CASE("marks that are one word and end the line") {
  CHECK(read_back("1234 BBC") == "1234=2,1");
}

TEST_CASE("what stands before the first turn") {
  check_each({"Mastermind #212 6/10\nRRGB 0 1", "The valid colors are R Y G B O W\nR R G B 0 1",
              "Length of the code:\n> 4\n> 1134\n1 cow", "userGuess,numCows,numBulls\n1134,1,0"},
             "1134=0,1", "mastermind");
  check_each({"For example, if the secret is 1807 and you guess 7810, you get 1 bull and 3 "
              "cows.\n1234 1 2"},
             "!!1234=1,2");
  CHECK(read_back("Guess: 1123\nDigits must not repeat. Try again.\nGuess: 1234\n1 2") ==
        "!1234=1,2");
}

TEST_CASE("each answer may stand before its guess") {
  check_each({"One number is correct and well placed: 682\nOne number is correct but wrongly "
              "placed: 614\nNothing is correct: 738"},
             "682=1,0 614=0,1 738=0,0", "3x10-distinct");
}

TEST_CASE("a heading is no code, even if the symbols spell it") {
  check_each({"| Turn | Answer | Guess |\n| 1 | 1 0 | f v 9 5 r |"}, "fv95r=1,0", "5x34");
  check_each({"| Turn | Answer | Guess |\n| 1 | 1 0 | 8 w f s |"}, "8wfs=1,0", "4x35");
  check_each({"| Turn | Answer | Guess |\n| 1 | 1 0 | 8 w f s 1 2 |"}, "8wfs12=1,0", "6x35");
  check_each({"- id: 1 0"}, "id=1,0", "2x20");
}

TEST_CASE("a count or a mark that is not understood is never dropped in silence") {
  CHECK(read_back("1234 you have 1 position and 2 colors") == "!1234=1,2");
  CHECK(read_back("1234 I have 1 digit. 2 misplaced") == "!1234=1,2");
  CHECK(read_back("1234\n\n--\n5678\n\n+-") == "1234=0,2 5678=1,1");
  for (const char* text : {"1234 +**", "1234 x*o"}) CHECK_ERROR(read_back(text), "has no answer");
}

TEST_CASE("words of cheer are no win beside an answer") {
  check_each(
      {"1234 Bravo ! 1 2", "1234\nBravo !\n1 taureau 2 vaches", "1234\nSuccess\nbulls 1 cows 2",
       "1234\nYou found the following:\n1 bull 2 cows", "1234 You got the score 1 2"},
      "1234=1,2");
  CHECK(read_back("Your guess: 4271\nI win!") == "!4271=4,0");
  CHECK(read_back("My guess: 4271\nI win!") == "4271=4,0");
  CHECK_ERROR(read_back("1234\nВы угадали цифр: 3\nна месте: 1"), "cannot read the answer");
}

TEST_CASE("other names of the counts") {
  check_each({"1234 2 MP 1 BP", "1234 2 injured, 1 dead"}, "1234=1,2");
}

TEST_CASE("a very short guess is told from its counts") {
  check_each({"1 +0-0", "1 0 bulls and 0 cows", "Guess 1: 1 +0-0"}, "1=0,0", "1x10");
  check_each({"1) h 2 | 0 rouges 1 blancs"}, "h2=0,1", "2x19");
  check_each({"3i=0 0 .."}, "3i=..", "2x23");
}

TEST_CASE("a refusal names the flag that would mend it") {
  const NamedRules pegs = parse_rules("mastermind");
  CHECK_ERROR(read_back("I try 389\nBulls: 1\nCows: 0"), "--rules 3x10-distinct");
  for (const char* text :
       {"Guess,Bulls,Cows\n123,1,1\n456,0,0", "6 8 2 One number is correct and well placed",
        R"([{"guess":"123","bulls":1,"cows":1},{"guess":"456","bulls":0,"cows":0}])"})
    CHECK_ERROR(read_back(text), "--rules 3x10-distinct");
  CHECK_ERROR(read_back("12345 1 0\n11223 0 1"), "--rules 5x6");
  CHECK_ERROR(read_back("1122 1 0\n1178 0 1", pegs), "--rules mastermind8");
  CHECK_ERROR(read_back("0011 1 0\n2345 0 1", pegs), "--alphabet 012345");
  CHECK_ERROR(read_back("AABB 1 0\nCDEF 0 1", pegs), "--alphabet ABCDEF");
  CHECK_ERROR(read_back("red red blue green 1 0"), "--rules mastermind");
  CHECK_ERROR(read_back("red black blue green 1 0", pegs),
              "--palette red,yellow,green,blue,orange,black");
  CHECK_ERROR(read_back("1370 3 1\n6029 2 0\n7306 4 4"), "--counts present,bulls");
  CHECK_ERROR(read_back("secret: 4271\n1234 2 1"), "--counts cows,bulls");
  CHECK_ERROR(read_back("1111 1 3\n1234 4 0", pegs), "scores each guessed copy");
}

}  // namespace
}  // namespace bulls
