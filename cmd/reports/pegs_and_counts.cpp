#include "cmd/reports/pegs_and_counts.hpp"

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
  return letters[language()] != 0 ? letters[language()] : letters.english;
}

// A peg is three columns wide if it has colour and codes are short, and otherwise one.
Text peg(const Theme& theme, const Notation& notation, Symbol symbol) {
  constexpr std::size_t most_roomy_pegs = 6;
  const std::string face = face_of(notation, symbol);
  if (!theme.has_color()) return face;
  return {notation.rules().length <= most_roomy_pegs ? ' ' + face + ' ' : face,
          symbol == hole ? Look{} : peg_look(notation, symbol)};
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

Text styled_code(const Console& console, const Notation& notation, Code code) {
  if (!console.for_people() || !notation.uses_pegs()) return notation.format(code);
  Text text;
  for (std::size_t p = 0; p < notation.rules().length; ++p)
    text += peg(console.theme(), notation, code[p]);
  return text;
}

std::vector<Text> peg_legend(const Theme& theme, const Notation& notation) {
  std::vector<Text> items;
  for (Symbol symbol = 0; symbol < notation.rules().symbols; ++symbol) {
    const char face = face_of(notation, symbol)[0];
    const char other = notation.has_own_alphabet() ? to_upper(letter_of(notation, symbol))
                                                   : notation.alphabet()[symbol];
    const bool has_other_key = other != 0 && to_upper(other) != to_upper(face);
    items.push_back(peg(theme, notation, symbol) + " " +
                    translate(name_of(notation.palette()[symbol])) +
                    (has_other_key ? formatted(" ({})", other) : ""));
  }
  return items;
}

std::string answer_in_brief(const Notation& notation, const Answer& answer) {
  const AnswerType& type = type_of(answer.kind);
  if (!type.tells_bulls || !type.tells_total) return translate(notation.in_words(answer));
  if (answer.bulls + answer.cows == 0) return tr("nothing");
  const std::string bulls = answer.bulls > 0 ? tr_n("{} bull", "{} bulls", answer.bulls) : "";
  const std::string cows = answer.cows > 0 ? tr_n("{} cow", "{} cows", answer.cows) : "";
  return std::string(trim(bulls + ' ' + cows));
}

std::string answer_for_player(const Notation& notation, const Answer& answer) {
  return answer.has_colors() ? notation.format(answer) : answer_in_brief(notation, answer);
}

std::string count_in_brief(SecretCount count) {
  const std::size_t most_digits = count.is_exact ? 10 : 6;
  const std::string mark = count.is_exact ? "" : "~";
  const std::string digits = std::to_string(count.value);
  if (count == SecretCount::unknown()) return "?";
  if (digits.size() <= most_digits) return mark + digits;
  return mark + decimal(std::stod(digits.substr(0, 3)) / 100, 1) + 'e' +
         std::to_string(digits.size() - 1);
}

Message possible_secrets_in_words(SecretCount count) {
  return msg_n("{1} possible secret", "{1} possible secrets",
               count == SecretCount::unknown() ? 2 : count.value, count_in_brief(count));
}

}  // namespace bulls::ui
