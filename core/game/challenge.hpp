// Challenge codes, which carry a secret to a friend.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/game/sealed_code.hpp"

namespace bulls {

inline constexpr std::size_t count_bits = 14;  // Enough for `max_turns`.

struct Challenge {
  NamedRules rules;
  std::size_t tries;
  Code secret;
  std::uint64_t salt;  // Any random number.
  Terms terms = {};

  [[nodiscard]] std::string code() const;
  // With no id yet.
  [[nodiscard]] Game new_game() const;

  // A result code starts as its challenge does.
  [[nodiscard]] SealedCode sealed_as(std::uint8_t kind) const;
  static Challenge unsealed(const SealedCode& code, PayloadReader& payload);
};

inline std::string link_to(const std::string& code) {
  return "bulls://challenge/" + code;
}

// The same secret for a friend; always the same code for one game. Throws unless it is a practice
// game with a fixed secret.
Challenge challenge_from(const Game& game);

// Takes a bare code, or a link or sentence with one code in it, and throws on anything else.
Challenge parse_challenge(std::string_view text);

}  // namespace bulls
