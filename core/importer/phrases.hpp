#pragma once

// What the words around a turn mean, and the headings of columns. phrases.cpp has every language.

#include <cstdint>

#include "core/notation/tokens.hpp"

namespace bulls {

enum class Cue : std::uint8_t {
  guess,     // A code after it was played.
  turn,      // The same, and a small number after it counts the turns.
  secret,    // A code after it is the secret.
  example,   // A code after it was not played.
  quantity,  // The number beside it counts something else.
  win,       // The last guess was the secret.
  approval,  // The same, if nothing else is said.
  loss,
  new_game,
  rejection,  // The last guess was not accepted.
  hedge,      // What stands beside it may not be so.
  speaker,    // It tells one player from another.
  player,     // So does the word or number after it.
  filler,
};

const PhraseTable<Cue>& cues();

// What a column of a table, or a field of JSON, holds.
enum class Column : std::uint8_t {
  guess,
  guess_or_number,  // Such as "attempt". Its cells decide.
  number,
  peg,  // One symbol of the guess.
  answer,
  bulls,
  cows,
  count,  // One whose meaning depends on the other counts, such as "B" or "correct".
  secret,
  label,   // It tells games apart.
  name,    // So does this, which may be a person's.
  player,  // And this, which says whose game it is.
  date,
  rules,
  terms,  // As the records of `analyze` have them.
  colours,
  other,  // It is known to hold something else.
  unknown,
};

// The words of a heading, folded, so that `blackPegs` and `Black_Pegs` are both "black pegs".
std::string heading_words(std::string_view heading);
Column column_named(std::string_view heading);

}  // namespace bulls
