#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/rules/types.hpp"
#include "core/support/message.hpp"

namespace bulls {

// What one kind of answer tells, and how it is written and read. Callers ask this and do not
// compare kinds. Only the inner loops of scoring know the kinds too, in scoring.cpp and the
// solver's kernels.
//
// Each function takes the length of the code. The win has that many bulls in every kind.
struct AnswerType {
  AnswerKind kind;
  std::string_view name;
  const char* what_it_tells;  // As in "answer each guess with its colours".
  std::string_view legend;    // What the parts of a written answer are, as in `BULLS,COWS`.
  bool tells_bulls;
  bool tells_total;      // Bulls plus cows.
  bool tells_positions;  // Which symbols of the guess are the bulls and the cows.
  // What this kind tells of an answer that has its colours.
  Answer (*reduce)(const Answer& full, std::size_t length);
  // As in a turn: `1,2` or `YG.Y`.
  std::string (*format)(const Answer&, std::size_t length);
  // Reads what `format` writes, and gives nothing for any other text.
  std::optional<Answer> (*parse)(std::string_view text, std::size_t length);
  // As a game tells it to a bot: `1 2` or `1 2 YG.Y`.
  std::string (*protocol_line)(const Answer&, std::size_t length);
  // As in a sentence: "1 bull and 2 cows".
  Message (*in_words)(const Answer&, std::size_t length);

  // One that shows how to write them, as `1,2` does.
  [[nodiscard]] std::string example(std::size_t length) const;
  [[nodiscard]] constexpr bool has_one_count() const { return tells_bulls != tells_total; }
  // Whether an answer is the bulls and the cows and no more, which most shortcuts need.
  [[nodiscard]] constexpr bool has_two_counts() const {
    return tells_bulls && tells_total && !tells_positions;
  }
  // Names, files, codes and records say nothing of the default kind, and name any other.
  [[nodiscard]] constexpr bool is_default() const { return kind == Answer{}.kind; }
};

// In the order of `AnswerKind`.
std::span<const AnswerType> answer_types();
inline const AnswerType& type_of(AnswerKind kind) {
  return answer_types()[static_cast<std::size_t>(kind)];
}
std::optional<AnswerKind> answer_kind_named(std::string_view name);

}  // namespace bulls
