// Challenge codes, which carry a secret to a friend.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/game/packed_code.hpp"

namespace bulls {

inline constexpr std::size_t count_bits = 14;  // Enough for `max_turns`.

struct Challenge {
  NamedRules rules;
  std::size_t tries;
  Code secret;
  std::uint64_t salt;  // Any random number.
  ChallengeTerms terms = {};
  Spelling spelling = {};
  // The fingerprint of the setter's list, if `rules` has another because that one is not at hand.
  std::optional<std::uint32_t> setters_list = std::nullopt;

  [[nodiscard]] std::string code() const;
  // The earliest that can say all of it.
  [[nodiscard]] int format() const;
  // Whether the game has these rules, tries and secret, under whichever list.
  [[nodiscard]] bool is_played_in(const Game& game) const;
  // With no id yet.
  [[nodiscard]] Game new_game() const;

  // A result code starts as its challenge does.
  [[nodiscard]] PackedCode packed_as(std::uint8_t kind) const;
  static Challenge unpacked(const PackedCode& code, PayloadReader& payload);
};

inline std::string link_to(const std::string& code) {
  return "bulls://challenge/" + code;
}

// The same secret for a friend; always the same code for one game. Throws unless it is a practice
// game with a fixed secret.
Challenge challenge_from(const Game& game);

// The challenge under which the results of one daily number are ranked, and the reverse.
Challenge daily_challenge(std::int64_t number);
std::optional<std::int64_t> daily_number_of(const Challenge& challenge);

// Takes a bare code, or a link or sentence with one code in it, and throws on anything else.
Challenge parse_challenge(std::string_view text);

}  // namespace bulls
