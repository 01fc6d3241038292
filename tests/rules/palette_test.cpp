#include "tests/helpers.hpp"

namespace bulls {
namespace {

Notation with_palette(std::string_view rules, std::string_view palette, std::string alphabet = {}) {
  return Notation(parse_rules(rules),
                  {std::move(alphabet), palette.empty() ? Palette{} : parse_palette(palette)});
}

std::string in_usual_symbols(const Notation& notation, std::string_view typed) {
  return Notation(notation.rules()).format(notation.parse_guess(typed));
}

std::string letters_in(const Notation& notation) {
  std::string letters;
  for (Symbol peg = 0; peg < notation.rules().symbols; ++peg)
    letters += notation.letters(peg).english;
  return letters;
}

TEST_CASE("a peg is typed by its number, name, letter or emoji, in either language") {
  const Notation usual(parse_rules("mastermind"));
  for (const char* typed : {"1134", "rrgb", "R R G B", "rrvb", "red rouge Green bleu",
                            "🔴🔴🟢🔵", "🟥 🟥 🟩 🟦"})
    CHECK(in_usual_symbols(usual, typed) == "1134");
  CHECK(in_usual_symbols(usual, "⚪️j_o") == "62_5");
  CHECK_ERROR(usual.parse_guess("rrgk"), "--palette");
  CHECK_ERROR(Notation({}).parse_guess("red green blue white"), "--palette");
  CHECK_ERROR(Notation(parse_rules("4x16")).parse_guess("àbcd"), "'à'");
}

TEST_CASE("a palette names the pegs of any rules") {
  const Notation boxed = with_palette("4x6-distinct", "red,green,blue,yellow,Noir,white");
  CHECK(in_usual_symbols(boxed, "kbw⚫") == "5365");
  CHECK(in_usual_symbols(boxed, "nvjr") == "5241");
  CHECK_ERROR(with_palette("4x6", "red,green"), "2 colours, but these rules have 6");
  CHECK_ERROR(parse_palette("red,rouge"), "red twice");
  CHECK_ERROR(parse_palette("red,mauve"), "'mauve' is not a colour");
}

TEST_CASE("of two colours with one initial, the earlier keeps it") {
  CHECK(letters_in(with_palette("4x4", "brown,blue,pink,purple")) == "blpu");
  CHECK(letters_in(with_palette("4x4", "blue,brown,green,grey")) == "bnge");
  CHECK(letters_in(with_palette("2x2", "black,blue")) == "kb");
}

TEST_CASE("no letter of any palette stands for two pegs") {
  for_random_cases([](Dice& dice) {
    Palette palette = usual_palette(most_pegs + 1);
    for (std::size_t i = 1; i < palette.size(); ++i)
      std::swap(palette[i], palette[dice.between(0, i)]);
    palette.resize(dice.between(2, most_pegs));
    const Notation notation(custom_rules(2, palette.size(), false, false), {"", palette});
    for (Symbol peg = 0; peg < notation.rules().symbols; ++peg) {
      for (const char c : {notation.letters(peg).english, notation.letters(peg).french,
                           notation.character(peg)[0]})
        RC_ASSERT((c == 0 || notation.find_symbol({&c, 1}) == peg));
    }
  });
}

TEST_CASE("a letter of the alphabet never gets a colour that it belies") {
  const Notation initials = with_palette("mastermind", "", "RGBYOP");
  CHECK(format_palette(initials.palette()) == "red,green,blue,yellow,orange,purple");
  CHECK(initials.format(initials.parse_guess("green green blue red")) == "GGBR");
  CHECK(format_palette(with_palette("3x4-distinct", "", "rjvn").palette()) ==
        "red,yellow,green,black");
  CHECK(!with_palette("mastermind", "", "ABCDEF").uses_pegs());
  CHECK(with_palette("mastermind", "", "654321").uses_pegs());
  CHECK_ERROR(with_palette("2x2", "red,green", "GR"), "would paint the letter G red");
}

}  // namespace
}  // namespace bulls
