#include "cmd/ui/pegs.hpp"

#include <array>

#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// By hue. Each sets both ink and ground, so that it reads alike on any background.
constexpr std::array<std::string_view, 13> peg_colors{
    "38;5;231;48;5;160", "38;5;16;48;5;226", "38;5;16;48;5;40",  "38;5;231;48;5;27",
    "38;5;16;48;5;208",  "38;5;16;48;5;254", "38;5;231;48;5;91", "38;5;16;48;5;207",
    "38;5;231;48;5;235", "38;5;16;48;5;218", "38;5;231;48;5;94", "38;5;16;48;5;246",
    "38;5;16;48;5;51"};

char letter_of(const Notation& notation, Symbol peg) {
  const PegLetters letters = notation.letters(peg);
  return language() == Language::french && letters.french != 0 ? letters.french : letters.english;
}

}  // namespace

char face_of(const Notation& notation, Symbol symbol) {
  const char own = notation.character(symbol);
  if (symbol == hole || !notation.uses_pegs() || notation.has_own_alphabet()) return own;
  const char letter = letter_of(notation, symbol);
  return letter == 0 ? own : to_upper(letter);
}

std::string_view peg_color(const Notation& notation, Symbol symbol) {
  return name_in(peg_colors, notation.palette()[symbol]);
}

std::string peg(const Console& console, const Notation& notation, Symbol symbol) {
  constexpr std::size_t most_roomy_pegs = 6;
  const char face = face_of(notation, symbol);
  const std::string tile = console.has_color() && notation.rules().length <= most_roomy_pegs
                               ? std::string{' ', face, ' '}
                               : std::string{face};
  return symbol == hole ? tile : console.paint(peg_color(notation, symbol), tile);
}

std::string code_for_people(const Console& console, const Notation& notation, Code code) {
  if (!console.for_people() || !notation.uses_pegs()) return notation.format(code);
  std::string text;
  for (std::size_t p = 0; p < notation.rules().length; ++p) {
    text += peg(console, notation, code[p]);
  }
  return text;
}

std::vector<std::string> peg_legend(const Console& console, const Notation& notation) {
  std::vector<std::string> items;
  for (Symbol symbol = 0; symbol < notation.rules().symbols; ++symbol) {
    const char face = face_of(notation, symbol);
    const char other = notation.has_own_alphabet() ? to_upper(letter_of(notation, symbol))
                                                   : notation.character(symbol);
    items.push_back(formatted(
        "{} {}{}", peg(console, notation, symbol), translate(name_of(notation.palette()[symbol])),
        other == 0 || to_upper(other) == to_upper(face) ? "" : formatted(" ({})", other)));
  }
  return items;
}

}  // namespace bulls::ui
