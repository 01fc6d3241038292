// Result codes, which carry a game on a challenge back. docs/formats.md has their layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/game.hpp"

namespace bulls {

inline constexpr std::size_t longest_name = 24;  // In characters.

struct ChallengeResult {
  std::string code;  // In its standard spelling.
  Game game;         // It has no id or date.
  std::optional<std::int64_t> seconds;
};

// For a finished game on a challenge or a daily number.
std::string result_code(const Game& game);
// Takes a bare code, or a sentence with one code in it, and throws on anything else.
ChallengeResult parse_result(std::string_view text);

// Without the blanks around it. Throws if it is empty, too long or not plain text.
std::string parse_player_name(std::string_view text);

}  // namespace bulls
