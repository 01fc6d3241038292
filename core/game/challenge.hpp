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

// Takes a bare code, or a link or sentence with one code in it, and throws on anything else.
Challenge parse_challenge(std::string_view text);

}  // namespace bulls
