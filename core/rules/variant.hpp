#pragma once

// Which game this is: its secrets, the guesses allowed, and the kind of answer.

#include <array>
#include <span>

#include "core/rules/secrets.hpp"

namespace bulls {

// The guesses allowed. Each kind includes those before it.
enum class GuessPolicy : std::uint8_t {
  candidates,  // Secrets that fit the answers so far.
  consistent,  // Also the words that fit them but are never the secret.
  hints,       // Legal guesses that keep the `Hints`. It needs colours in every turn.
  secrets,     // Any legal secret, and in a word game any word of its lists.
  any,         // Any symbols, with empty holes where the rules allow repeats.
};
inline constexpr std::array<std::string_view, 5> guess_policy_names{"candidates", "consistent",
                                                                    "hints", "secrets", "any"};

// Whether the answers so far limit the guesses.
constexpr bool is_hard(GuessPolicy policy) {
  return policy < GuessPolicy::secrets;
}
// Whether they do so by more than the secrets that are left, so that a position is more than those.
constexpr bool depends_on_turns(GuessPolicy policy) {
  return is_hard(policy) && policy != GuessPolicy::candidates;
}

// The codes from which guesses come, before any answer narrows them.
struct GuessSpace {
  Rules codes;
  bool holes = false;

  [[nodiscard]] std::uint64_t count() const;
};

// Why a guess is not allowed.
struct Objection {
  enum class Kind {
    leading_zero,
    repeat,
    empty_hole,
    not_a_word,
    never_the_secret,
    ruled_out,
    green_lacking,
    symbol_lacking
  };

  Kind kind;
  Symbol symbol = 0;     // That which is repeated or lacking.
  std::size_t turn = 0;  // For the last three kinds, the first turn against it, from 1.
  // For `ruled_out`, the answer that this turn would have had if the guess were the secret.
  Answer would_have = {};
  std::size_t position = 0;  // For `green_lacking`, from 0.
  std::size_t copies = 0;    // For `symbol_lacking`, as many as the turn showed.
};

struct Variant {
  Rules rules;
  GuessPolicy guess_policy = GuessPolicy::secrets;
  AnswerKind answer_kind = AnswerKind::bulls_cows;

  [[nodiscard]] Turn turn(Code secret, Code guess) const;
  [[nodiscard]] std::vector<Part> split(std::span<const Code> secrets, Code guess) const;

  // What a claim of "best" ranges over.
  [[nodiscard]] GuessSpace guesses() const;

  // Nothing if `guess` may be played after the `earlier` turns. An empty hole is part of the board
  // game, so it passes among `secrets` too; `narrowest_policy` still counts it as `any`.
  [[nodiscard]] std::optional<Objection> objection_to(Code guess,
                                                      std::span<const Turn> earlier = {}) const;

  friend bool operator==(const Variant&, const Variant&) = default;
};

bool has_hole(const Rules& rules, Code guess);

// The fewest guesses among which this one is, after the `earlier` turns; or all those of a game.
GuessPolicy narrowest_policy(const Rules& rules, Code guess, std::span<const Turn> earlier);
GuessPolicy narrowest_policy(const Rules& rules, std::span<const Turn> turns);

}  // namespace bulls
