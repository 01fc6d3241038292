#pragma once

// What the words of a game mean, in every language that is read. Nothing else in this folder knows
// a word, so a new language is a few rows of words.cpp.

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace bulls::reading {

enum class Meaning : std::uint8_t {
  // Names of counts.
  bulls,
  cows,
  letter_b,   // Bull or black in some notations; ball, blow or the second letter in others.
  present,    // Bulls and cows together.
  b_is_bull,  // Its partner in an answer is a B that counts bulls,
  b_is_cow,   // or cows.
  mark,       // It is also written once for each peg.
  loose,      // It names a count only if no other word of its phrase does.
  blank,      // It stands in a row of marks for a peg that earned none.

  color,

  // Sentences such as "two digits are right, but in the wrong place".
  right,
  wrong,
  negation,
  place,
  thing,  // What is counted.
  verb,
  filler,
  conjunction,
  subset,  // The count that follows is a part of the one before.
  contrast,
  number,
  article,  // As a number it is 1, unless it follows a preposition.
  preposition,
  all,
  rest,
  none,

  // How a game ends.
  win,
  win_verb,  // The word before it may name the winner.
  verdict,   // A win if it ends its sentence.
  praise,    // A win if no count follows.
  finding,   // A win if an `object` follows.
  object,
  speaker,
  listener,
  lose,

  // What leads up to a code.
  turn,
  out_of,
  answer,
  secret,
  was,
  example,   // The code was not played,
  hint,      // or may not have been,
  rejected,  // or was taken back.
  quantity,  // The number beside it counts something else.

  // Words that matter in one construction, and are as good as unknown elsewhere.
  size,  // It makes the number before it the length of the code.
  distinct,
  range_start,
  rival,  // It may be the one who guesses, or the one who answers.
  guesser,
  demand,
  alternative,
  denial,  // Before the name of a count it is 0,
  pair,    // and this is 2.
  out,     // No bulls and no cows if it stands alone; wrong in "out of place".

  // Headings of columns, and fields of JSON.
  guess_heading,
  number_heading,
  guess_or_number_heading,
  peg_heading,
  game_heading,
  rules_heading,
  harmless_heading,  // Its cells are no part of the game, even if they look like codes.
  analysis_heading,  // The table goes over a game that may have been told already.
  summary,
};
static_assert(static_cast<int>(Meaning::summary) < 64, "Meanings has a bit for each");

class Meanings {
 public:
  constexpr Meanings() = default;
  constexpr Meanings(std::initializer_list<Meaning> meanings) {
    for (const Meaning meaning : meanings) bits_ |= std::uint64_t{1} << static_cast<int>(meaning);
  }

  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool meet(Meanings other) const { return (bits_ & other.bits_) != 0; }
  constexpr void add(Meanings other) { bits_ |= other.bits_; }
  [[nodiscard]] constexpr bool within(Meanings other) const { return (bits_ & ~other.bits_) == 0; }

 private:
  std::uint64_t bits_ = 0;
};

inline constexpr Meanings faint_meanings{
    Meaning::size,    Meaning::distinct, Meaning::range_start, Meaning::out,    Meaning::rival,
    Meaning::guesser, Meaning::demand,   Meaning::alternative, Meaning::denial, Meaning::pair};

struct Word {
  Meanings meanings;
  std::size_t value = 0;  // Of a `number`.
};

// `folded` is a word or one sign. One that is not known has no meanings.
Word look_up(std::string_view folded);

}  // namespace bulls::reading
