#pragma once

// One line of a log, taken apart. What its pieces come to depends on the lines around it, which is
// the business of log_reader.hpp.

#include "core/importer/codes.hpp"
#include "core/importer/phrases.hpp"
#include "core/notation/answers.hpp"

namespace bulls {

// The text between two codes, or between a code and an end of its line.
struct Clause {
  [[nodiscard]] bool has(Cue cue) const {
    return (cue_bits >> static_cast<unsigned>(cue) & 1) != 0;
  }
  void add(Cue cue) { cue_bits |= 1U << static_cast<unsigned>(cue); }
  [[nodiscard]] bool has_count() const { return marks || !lexemes.empty(); }

  std::optional<std::size_t> turn_number;
  std::optional<WrittenAnswer> marks;  // If it is a row of marks.
  std::vector<Lexeme> lexemes;  // Otherwise all that may be part of an answer, if it has a number.
  bool has_bare_name = false;   // Such as "some cows".
  std::vector<std::string_view> unknown_words;
  std::string speaker;
  unsigned cue_bits = 0;
};

struct LogLine {
  std::vector<CodeSpan> codes;
  std::vector<Clause> clauses;  // One before each code, and one after the last.
};

// Folds the line, and blanks out its dates and times.
std::string prepare_log_line(std::string_view line, const Notation& notation);

// With `awaits_answer`, what can be either, as `BBWW` can, is an answer and not a code. Throws if
// the symbols of a code can be told from the numbers around them in two ways.
LogLine parse_log_line(Tokens tokens, const Notation& notation, bool awaits_answer);

}  // namespace bulls
