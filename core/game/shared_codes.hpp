// The kinds of code that people send each other, for a challenge or a result, and how to find one
// in a text.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/game/packed_code.hpp"
#include "core/rules/variant.hpp"
#include "core/support/error.hpp"

namespace bulls {

// As the first character of a code, these read C to F, and R, S, T and V. A later format is written
// only for what the earlier ones cannot say.
inline constexpr std::uint8_t challenge_kind = 12;
inline constexpr std::uint8_t last_challenge_kind = 15;
inline constexpr std::uint8_t result_kind = 24;
inline constexpr std::uint8_t last_result_kind = 27;
// The secret of an unfinished game, in an export.
inline constexpr std::uint8_t secret_kind = 29;

constexpr bool is_challenge(std::uint8_t kind) {
  return kind >= challenge_kind && kind <= last_challenge_kind;
}
constexpr bool is_result(std::uint8_t kind) {
  return kind >= result_kind && kind <= last_result_kind;
}
// From 1.
constexpr int format_of(std::uint8_t kind) {
  return kind - (is_result(kind) ? result_kind : challenge_kind) + 1;
}

// The earliest format that can name the policy of a challenge or of its player.
constexpr int format_for(GuessPolicy policy) {
  return depends_on_turns(policy) ? 4 : (is_hard(policy) ? 2 : 1);
}
// The field that says whether a game is hard, and from format 4 by which rule.
void append_policy(PackedCode& code, GuessPolicy policy);
GuessPolicy take_policy(PayloadReader& payload, std::uint8_t kind);

// These take a bare code, or a link or sentence with one code in it, and throw on anything else.
PackedCode only_challenge_in(std::string_view text);
PackedCode only_result_in(std::string_view text);
// Each once, in order. Throws if another word looks like one of them miscopied.
std::vector<std::string> challenges_in(std::string_view text);
bool is_challenge_code(std::string_view text);
// Whether `text` holds a code of any kind.
bool holds_code(std::string_view text);

Error miscopied();
Error code_too_new();

}  // namespace bulls
