#include "cmd/views/pegs.hpp"

#include <array>

#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// By hue. Each sets both ink and ground, so that it reads alike on any background.
constexpr std::array<Look, 13> peg_looks{{{231, 160},
                                          {16, 226},
                                          {16, 40},
                                          {231, 27},
                                          {16, 208},
                                          {16, 254},
                                          {231, 91},
                                          {16, 207},
                                          {231, 235},
                                          {16, 218},
                                          {231, 94},
                                          {16, 246},
                                          {16, 51}}};

char letter_of(const Notation& notation, Symbol peg) {
  const PegLetters letters = notation.letters(peg);
  return language() == Language::french && letters.french != 0 ? letters.french : letters.english;
}

}  // namespace

std::string face_of(const Notation& notation, Symbol symbol) {
  const bool has_letter = symbol != hole && notation.uses_pegs() && !notation.has_own_alphabet() &&
                          letter_of(notation, symbol) != 0;
  return has_letter ? std::string{to_upper(letter_of(notation, symbol))}
                    : std::string{notation.character(symbol)};
}

Look peg_look(const Notation& notation, Symbol symbol) {
  return peg_looks.at(static_cast<std::size_t>(notation.palette()[symbol]));
}

std::string peg(const Console& console, const Notation& notation, Symbol symbol) {
  constexpr std::size_t most_roomy_pegs = 6;
  const std::string face = face_of(notation, symbol);
  const std::string tile =
      console.has_color() && notation.rules().length <= most_roomy_pegs ? ' ' + face + ' ' : face;
  return symbol == hole ? tile : console.paint(peg_look(notation, symbol).codes(), tile);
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
    const char face = face_of(notation, symbol)[0];
    const char other = notation.has_own_alphabet() ? to_upper(letter_of(notation, symbol))
                                                   : notation.alphabet()[symbol];
    items.push_back(formatted(
        "{} {}{}", peg(console, notation, symbol), translate(name_of(notation.palette()[symbol])),
        other == 0 || to_upper(other) == to_upper(face) ? "" : formatted(" ({})", other)));
  }
  return items;
}

}  // namespace bulls::ui
