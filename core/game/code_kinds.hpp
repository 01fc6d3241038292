// The kinds of code, and finding the one code in a text.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/game/sealed_code.hpp"
#include "core/support/error.hpp"

namespace bulls {

// As the first character of a code, these read C, D, R and S. The second format of each is for
// what the first cannot say.
inline constexpr std::uint8_t challenge_kind = 12;
inline constexpr std::uint8_t challenge_2_kind = 13;
inline constexpr std::uint8_t result_kind = 24;
inline constexpr std::uint8_t result_2_kind = 25;
// The secret of an unfinished game, in an export.
inline constexpr std::uint8_t secret_kind = 29;

constexpr bool is_result(std::uint8_t kind) {
  return kind == result_kind || kind == result_2_kind;
}

// These take a bare code, or a link or sentence with one code in it, and throw on anything else.
SealedCode only_challenge_in(std::string_view text);
SealedCode only_result_in(std::string_view text);
// Whether `text` holds a code of any kind.
bool holds_code(std::string_view text);

Error miscopied();
Error code_too_new();

}  // namespace bulls
