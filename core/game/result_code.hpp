// Result codes, which carry a game on a challenge back. docs/formats.md has their layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/rules/word_list.hpp"

namespace bulls {

inline constexpr std::size_t longest_name = 24;  // In characters.

struct ChallengeResult {
  std::string code;  // In its standard spelling.
  // It has no id or date. A word game has a list of just its own words, so it can be graded only
  // after `Challenge::under_setters_list`.
  Game game;
  std::optional<std::int64_t> seconds;
};

// For a finished game on a challenge or a daily number.
std::string result_code(const Game& game);
// Takes a bare code, or a sentence with one code in it, and throws on anything else.
ChallengeResult parse_result(std::string_view text, WordLists& lists);

// Without the blanks around it. Throws if it is empty, too long or not plain text.
PersonName parse_player_name(std::string_view text);

}  // namespace bulls
