#pragma once

// Finding the turn number, the guess and the answer in a folded line that has no header.

#include <vector>

#include "core/rules/answer_notation.hpp"
#include "core/rules/notation.hpp"

namespace bulls::row_parts {

// The words and numbers of a line. They are views into it, so what lies between can be looked at.
using Atoms = std::vector<std::string_view>;
Atoms atoms_of(std::string_view line);

inline std::string_view after(std::string_view atom, std::string_view line) {
  return {atom.end(), line.end()};
}

std::size_t symbols_in(std::string_view atom, const Notation& notation);

// "guess", "essai" and the like.
bool is_turn_word(std::string_view atom);

// Where a guess may begin: at the start, or after words and a number that introduce the turn.
struct Start {
  std::size_t atom;
  std::optional<std::size_t> number;
};
std::vector<Start> starts_in(const Atoms& atoms);

// The text of a whole guess that begins with `atoms[first]`.
std::optional<std::string_view> guess_at(const Atoms& atoms, std::size_t first,
                                         const Notation& notation);

// What follows a guess, without the punctuation and words that lead to the answer.
std::string_view answer_text(std::string_view rest);
std::optional<WrittenAnswer> answer_in(std::string_view text, std::size_t length);

}  // namespace bulls::row_parts
