#pragma once

// What the words around a turn mean, and the headings of columns. phrases.cpp has every language.

#include <cstdint>

#include "core/notation/tokens.hpp"

namespace bulls {

enum class Cue : std::uint8_t {
  guess,     // A code after it was played.
  turn,      // A code after it was played, and a small number after it counts the turns.
  secret,    // A code after it is the secret.
  example,   // A code after it was not played.
  quantity,  // The number beside it counts something else.
  win,       // The last guess was the secret.
  approval,  // The last guess was the secret, if nothing else is said.
  loss,
  new_game,
  rejection,  // The last guess was not accepted.
  hedge,      // What stands beside it may not be so.
  speaker,    // It tells one player from another.
  player,     // The word or number after it tells one player from another.
  filler,
};

const PhraseTable<Cue>& cues();

// What a column of a table, or a field of JSON, holds.
enum class Column : std::uint8_t {
  guess,
  guess_or_number,  // Under a heading such as "attempt", the cells decide which.
  number,
  peg,  // One symbol of the guess.
  answer,
  bulls,
  cows,
  count,  // A count such as "B" or "correct", whose meaning depends on the other counts.
  secret,
  label,   // It tells games apart.
  name,    // It tells games apart, and may be a person's name.
  player,  // It tells games apart, and says whose each is.
  date,
  rules,
  terms,  // The terms of the game in one word, as `analyze` writes them.
  colours,
  other,  // It is known to hold something else.
  unknown,
};

// The words of a heading, folded, so that `blackPegs` and `Black_Pegs` are both "black pegs".
std::string heading_words(std::string_view heading);
Column column_named(std::string_view heading);

}  // namespace bulls
