// Challenge codes, which carry a secret to a friend.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/game/daily.hpp"
#include "core/game/packed_code.hpp"
#include "core/rules/word_list.hpp"

namespace bulls {

inline constexpr std::size_t count_bits = 14;  // Enough for `max_turns`.

// What a challenge is called on the computer that made it. It is no part of the code.
struct ChallengeTitle {
  Instant made = {};
  std::string text = {};   // Empty if it has none.
  std::size_t number = 0;  // From 1, among several that were made at once.

  friend auto operator<=>(const ChallengeTitle&, const ChallengeTitle&) = default;
};

// All that a code says, which can be read with no word list at hand.
struct Challenge {
  Challenge() = default;
  Challenge(const NamedRules& game_rules, std::size_t game_tries, Code game_secret,
            std::uint64_t any_salt, ChallengeTerms asked = {}, Spelling symbols = {});

  RulesName rules;
  std::size_t tries = 0;
  std::string secret;      // In the usual symbols.
  std::uint64_t salt = 0;  // Any random number.
  ChallengeTerms terms;
  Spelling spelling;

  [[nodiscard]] std::string code() const;
  // The earliest that can say all of it.
  [[nodiscard]] int format() const;
  // Whether the game has these rules, tries and secret, under whichever list.
  [[nodiscard]] bool is_played_in(const Game& game) const;
  // With no id yet. For words, `resolver` may give any list that has the secret.
  [[nodiscard]] Game new_game(const ListResolver& resolver = nullptr) const;
  // The same under a list of just the secret and some `more` words.
  [[nodiscard]] Game bare_game(WordLists& lists, Words more = {}) const;
  // A finished game on this challenge, as if it had been played under the setter's list, by which
  // all its results are graded. Throws if `resolver` does not find that list.
  [[nodiscard]] Game under_setters_list(Game game, const ListResolver& resolver,
                                        WordLists& lists) const;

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

// The challenge under which the results of a daily game are ranked, and the reverse.
Challenge daily_challenge(const Game& game);
std::optional<Daily> daily_of(const Challenge& challenge);

// Takes a bare code, or a link or sentence with one code in it, and throws on anything else.
Challenge parse_challenge(std::string_view text);

}  // namespace bulls
