#pragma once

// The words of an answer, reduced to what they mean. vocabulary.cpp has the phrases of every
// language.

#include <cstdint>

#include "core/notation/tokens.hpp"

namespace bulls {

enum class LexemeKind : std::uint8_t {
  // These are the names of counts. Where two stand together, as in "correct but misplaced", the one
  // that is listed first here is the more exact, and names the count.
  bulls,
  cows,
  letter_b,  // Bulls in `1B2C`, and cows in `1A2B`.
  correct,   // Bulls to some writers, and bulls plus cows to others.
  present,   // Bulls plus cows to some, and cows to others.
  absent,

  number,
  all,      // As many as the code is long.
  nothing,  // A whole answer of no bulls and no cows.
  win,
  of_which,  // The count that follows is part of the one before.
  filler,
  unknown,
};

struct Lexeme {
  LexemeKind kind;
  std::size_t value = 0;        // Only a number has a value.
  bool is_written_out = false;  // A number in words, which may be an article or a denial instead.
  std::string_view text = {};

  [[nodiscard]] bool is_name() const { return kind <= LexemeKind::absent; }
};

// Looks the tokens up in the vocabulary, and leaves out fillers and punctuation.
std::vector<Lexeme> lexemes_of(Tokens tokens);

// What a peg earns, as one of a row of marks.
enum class PegMark : std::uint8_t { bull, cow, blank, dash, green, yellow };

// The text is one character, or a word such as Fermi.
std::optional<PegMark> mark_of(std::string_view text);
// The further marks that only a game in colours has.
std::optional<PegMark> wordle_mark_of(std::string_view text);

}  // namespace bulls
