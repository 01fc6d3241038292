#pragma once

// The notations of one answer. docs/reading.md lists them.

#include <array>
#include <cstdint>

#include "core/notation/vocabulary.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/types.hpp"

namespace bulls {

// What two numbers with no names count. Present is bulls plus cows.
enum class CountOrder : std::uint8_t { bulls_cows, cows_bulls, present_bulls, bulls_present };
inline constexpr std::array<std::string_view, 4> count_order_names{
    "bulls,cows", "cows,bulls", "present,bulls", "bulls,present"};

// Returns nothing if there would be more bulls than symbols present.
std::optional<Answer> answer_in_order(CountOrder order, std::size_t first, std::size_t second);

// A question on which writers differ, though each keeps to one choice throughout a game.
enum class Convention : std::uint8_t {
  b_is_cow,
  squares_are_colours,  // Otherwise they are key pegs.
  dash_is_cow,          // Otherwise it is a blank.
  name_includes_bulls,  // The count called "correct" or "present" is bulls plus cows.
  counts_are_swapped,   // These two are the bits of a `CountOrder`, for names that are not known.
  counts_have_present,
};

// One thing that a text may mean.
struct Reading {
  Answer answer;
  // A bit for each convention on which it depends, and the choices that it needs.
  unsigned conventions = 0;
  unsigned choices = 0;

  [[nodiscard]] Reading given(Convention convention, bool choice) const {
    const unsigned bit = 1U << static_cast<unsigned>(convention);
    return {answer, conventions | bit, choices | (choice ? bit : 0)};
  }
};

struct WrittenAnswer {
  std::vector<Reading> readings;
  std::size_t counts = 2;  // If only one count was given, the other is taken for 0, but may follow.
  bool needs_secret = false;  // It is believed only if the game's secret gives this very answer.
  bool has_no_names = false;
  bool is_b_alone = false;  // Its only key peg is the letter B.
};

// Makes the written form of an answer that can be read in only one way.
inline WrittenAnswer certain(const Answer& answer) {
  return {{{answer}}};
}

struct AnswerStyle {
  std::size_t length;
  std::optional<CountOrder> order = std::nullopt;  // As the user stated it.
  bool is_order_in_doubt = false;                  // Something hints that bulls may not come first.
  AnswerKind kind = AnswerKind::bulls_cows;
  // Whether colours may be digits or names. Among codes of digits or pegs, those could be a guess.
  bool has_wordle_marks = true;
};

inline AnswerStyle style_of(const Notation& notation,
                            std::optional<CountOrder> order = std::nullopt) {
  return {.length = notation.rules().length, .order = order, .kind = notation.rules().answer_kind};
}

// These return nothing unless they understand all that they are given.
std::optional<WrittenAnswer> answer_in(Tokens tokens, const AnswerStyle& style);
std::optional<WrittenAnswer> answer_in_lexemes(std::span<const Lexeme> lexemes,
                                               const AnswerStyle& style);
std::optional<WrittenAnswer> answer_in_marks(Tokens tokens, const AnswerStyle& style);

// Makes an answer of a kind that has only one count. Returns nothing if the kind has two, or if the
// count that it needs is not given.
std::optional<WrittenAnswer> lone_count(std::optional<std::size_t> bulls,
                                        std::optional<std::size_t> present, AnswerKind kind);
// Reads two numbers whose names, if they have any, are not known.
WrittenAnswer unnamed_pair(std::size_t first, std::size_t second, const AnswerStyle& style);

}  // namespace bulls
