#include "core/game/files/row_parts.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace bulls::row_parts {
namespace {

constexpr std::string_view turn_words =
    "guess turn try move attempt round row no essai tour coup tentative proposition ligne n";
constexpr std::string_view answer_words = "answer result score feedback response reponse resultat";

bool is_word_character(char c) {
  return is_alphanumeric(c) || c == '_';
}

}  // namespace

Atoms atoms_of(std::string_view line) {
  Atoms atoms;
  for (const auto* next = line.begin(); next != line.end();) {
    const auto* first = std::find_if(next, line.end(), is_word_character);
    next = std::find_if_not(first, line.end(), is_word_character);
    if (first != next) atoms.emplace_back(first, next);
  }
  return atoms;
}

std::size_t symbols_in(std::string_view atom, const Notation& notation) {
  return static_cast<std::size_t>(std::count_if(atom.begin(), atom.end(), [&](const char& c) {
    return notation.fills_position({&c, 1});
  }));
}

bool is_turn_word(std::string_view atom) {
  return is_among(atom, turn_words);
}

std::vector<Start> starts_in(const Atoms& atoms) {
  std::vector<Start> starts;
  std::optional<std::size_t> number;
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    starts.push_back({i, number});
    if (is_turn_word(atoms[i])) continue;
    if (number) break;
    number = parse_number<std::size_t>(atoms[i]);
    if (!number) break;
  }
  return starts;
}

std::optional<std::string_view> guess_at(const Atoms& atoms, std::size_t first,
                                         const Notation& notation) {
  const std::size_t length = notation.rules().length;
  if (atoms[first].size() == length && symbols_in(atoms[first], notation) == length)
    return atoms[first];
  if (first + length > atoms.size()) return std::nullopt;
  for (std::size_t i = first; i < first + length; ++i) {
    if (!notation.fills_position(atoms[i])) return std::nullopt;
    if (i == first) continue;
    const std::string_view gap = trim({atoms[i - 1].end(), atoms[i].begin()});
    if (!gap.empty() && gap != ",") return std::nullopt;
  }
  // `red red blue 2 black` is a peg short, and does not end in the peg 2.
  const std::span<const std::string_view> pegs = std::span(atoms).subspan(first, length);
  if (std::any_of(pegs.begin(), pegs.end(), [](auto peg) { return peg.size() > 1; }) &&
      std::any_of(pegs.begin(), pegs.end(), [](auto peg) { return is_digit(peg[0]); }))
    return std::nullopt;
  return std::string_view(atoms[first].begin(), atoms[first + length - 1].end());
}

std::string_view answer_text(std::string_view rest) {
  for (std::size_t before = 0; before != rest.size();) {
    before = rest.size();
    rest = trim(rest, " \t,;|");
    for (const std::string_view lead :
         {"-->", "->", "- ", "=", ":", ">", ")", "]", "→", "⇒", "➡"}) {
      if (rest.starts_with(lead)) rest.remove_prefix(lead.size());
    }
    const std::string_view word(rest.begin(),
                                std::find_if_not(rest.begin(), rest.end(), is_letter));
    if (!word.empty() && is_among(word, answer_words)) rest.remove_prefix(word.size());
  }
  return rest;
}

std::optional<WrittenAnswer> answer_in(std::string_view text, std::size_t length) {
  std::optional<WrittenAnswer> answer = try_read_answer(text, length);
  // In `1234-1b2c` the dash is no minus sign.
  if (!answer && text.starts_with('-')) answer = try_read_answer(text.substr(1), length);
  return answer;
}

}  // namespace bulls::row_parts
