#pragma once

// Challenge codes, which carry a secret to a friend, and result codes, which carry the game back.

#include <string>
#include <string_view>

#include "core/game/game.hpp"

namespace bulls {

struct Challenge {
  NamedRules rules;
  std::size_t tries;
  Code secret;
  std::uint64_t salt;  // Any random number.

  [[nodiscard]] std::string code() const;
  // With no id yet.
  [[nodiscard]] Game new_game() const;
};

// These take a bare code, or a link or sentence with one code in it, and throw on anything else.
Challenge parse_challenge(std::string_view text);
Game parse_result(std::string_view text);

// Whether `text` holds a code of either kind.
bool holds_code(std::string_view text);

// For a finished challenge game.
std::string result_code(const Game& game);

}  // namespace bulls
