#pragma once

// One line of a log, taken apart. What its pieces mean depends on the lines around it, so
// log_reader.hpp decides that.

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

  std::optional<std::size_t> turn_number = std::nullopt;
  // A row of marks is held in `marks`. Any other clause with a number has `lexemes`, which are all
  // that may be part of an answer.
  std::optional<WrittenAnswer> marks = std::nullopt;
  std::vector<Lexeme> lexemes = {};
  bool has_bare_name = false;  // A count is named with no number, as in "some cows".
  std::vector<std::string_view> unknown_words = {};
  std::string speaker = {};
  unsigned cue_bits = 0;
};

struct LogLine {
  std::vector<CodeSpan> codes;
  std::vector<Clause> clauses;  // One before each code, and one after the last.
};

// Folds the line, and blanks out its dates and times.
std::string prepare_log_line(std::string_view line, const Notation& notation);

// Text such as `BBWW` can be a code or an answer. With `awaits_answer` it is taken for an answer.
// Throws if the symbols of a code can be told from the numbers around them in two ways.
LogLine parse_log_line(Tokens tokens, const Notation& notation, bool awaits_answer);

}  // namespace bulls
