#pragma once

// What counts as one letter of a word.

#include <cstdint>
#include <string>
#include <string_view>

namespace bulls {

enum class Accents : std::uint8_t { keep, drop };

// In Turkish the small letter of I is ı, and the capital of i is İ.
enum class Casing : std::uint8_t { usual, turkish };

// Every letter keeps its marks, and is one character where Unicode has one for it.
std::string in_small_letters(std::string_view text, Casing casing = Casing::usual);
// A letter stays small if its capital would be taken for another letter, as that of ı would.
std::string in_capitals(std::string_view text);

// For text in small letters. It also opens œ and æ. Other scripts keep their marks, since й and ば
// are no accented forms of и and は.
std::string without_latin_accents(std::string_view text);

bool is_latin(std::string_view letter);
bool has_only_letters(std::string_view text);
bool has_letter_twice(std::string_view word);

}  // namespace bulls
