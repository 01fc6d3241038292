// The kinds of code that people send each other, for a challenge or a result, and how to find one
// in a text.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/game/packed_code.hpp"
#include "core/support/error.hpp"

namespace bulls {

// As the first character of a code, these read C, D, E, R, S and T. A later format is written only
// for what the earlier ones cannot say.
inline constexpr std::uint8_t challenge_kind = 12;
inline constexpr std::uint8_t challenge_3_kind = 14;
inline constexpr std::uint8_t result_kind = 24;
inline constexpr std::uint8_t result_2_kind = 25;
inline constexpr std::uint8_t result_3_kind = 26;
// The secret of an unfinished game, in an export.
inline constexpr std::uint8_t secret_kind = 29;

constexpr bool is_challenge(std::uint8_t kind) {
  return kind >= challenge_kind && kind <= challenge_3_kind;
}
constexpr bool is_result(std::uint8_t kind) {
  return kind >= result_kind && kind <= result_3_kind;
}
// From 1.
constexpr int format_of(std::uint8_t kind) {
  return kind - (is_result(kind) ? result_kind : challenge_kind) + 1;
}

// These take a bare code, or a link or sentence with one code in it, and throw on anything else.
PackedCode only_challenge_in(std::string_view text);
PackedCode only_result_in(std::string_view text);
bool is_challenge_code(std::string_view text);
// Whether `text` holds a code of any kind.
bool holds_code(std::string_view text);

Error miscopied();
Error code_too_new();

}  // namespace bulls
