// How a bot and its judge talk. docs/scripting.md has both protocols.
#pragma once

#include <string_view>

#include "core/rules/rules.hpp"

namespace bulls {

enum class Protocol { plain, codingame };

inline constexpr std::string_view no_answer_yet = "-1 -1";

// What a bot reads before its first guess.
inline std::array<std::string, 2> codingame_opening(const Rules& rules) {
  return {std::to_string(rules.length), std::string(no_answer_yet)};
}

// Those of the contest "Bulls and Cows 2". Throws if the length is out of the limits.
inline Rules codingame_rules(std::size_t length) {
  return custom_rules(length, 10, true, true);
}

}  // namespace bulls
