#pragma once

#include <cstdint>

#include "core/rules/answer_type.hpp"
#include "core/rules/rules.hpp"

namespace bulls {

// The plain definition of an answer. Every faster scorer is tested against it.
Answer score(const Rules& rules, Code secret, Code guess,
             AnswerKind answer_kind = AnswerKind::bulls_cows);

// Whether `secret` would have given this turn's answer.
bool fits(const Rules& rules, Code secret, const Turn& turn);

// Whether any secret gives this answer to this guess. Works for rules too large to list.
bool can_occur(const Rules& rules, const Turn& turn);

// Orders the answers of one kind: by bulls, then cows, then colours.
constexpr std::uint32_t answer_rank(const Answer& answer) {
  const Colors colors = answer.colors;
  const auto counts = static_cast<std::uint32_t>(answer.bulls * (max_length + 1) + answer.cows);
  return (counts << max_length | colors.green) << max_length | colors.yellow;
}

}  // namespace bulls
