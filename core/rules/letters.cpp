#include "core/rules/letters.hpp"

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

namespace bulls {
namespace {

bool is_in_latin_blocks(char32_t c) {
  return c < 0x250 || (c >= 0x1E00 && c < 0x1F00);
}

bool is_accent(char32_t c) {
  return c >= 0x300 && c < 0x370;
}

bool starts_with_letter(std::string_view text) {
  return !text.empty() && is_any_letter(take_character(text).value_or(0));
}

std::string bare_form_of(char32_t latin) {
  if (latin == U'œ') return "oe";
  if (latin == U'æ') return "ae";
  if (latin == U'ı') return "i";
  std::string letter;
  append_utf8(letter, latin);
  return latin == U'ß' ? letter : fold(letter);
}

// Looking each accent up again would take most of the time of reading a French dictionary.
std::string quick_bare_form_of(char32_t latin) {
  static const auto western = [] {
    std::array<std::string, 0x100> forms;
    for (char32_t c = 0; c < forms.size(); ++c) forms[c] = bare_form_of(c);
    return forms;
  }();
  return latin < western.size() ? western[latin] : bare_form_of(latin);
}

}  // namespace

std::string in_small_letters(std::string_view text, Casing casing) {
  if (casing == Casing::usual && is_ascii(text)) return fold(text);
  const std::string composed = with_plain_blanks(text);
  std::string small;
  bool follows_letter = false;
  for (std::string_view rest = composed; !rest.empty();) {
    const char32_t c = take_character(rest).value_or(U'?');
    if (c == U'I' && casing == Casing::turkish) {
      small += "ı";
    } else if (c == U'Σ' && follows_letter && !starts_with_letter(rest)) {
      small += "ς";
    } else {
      append_utf8(small, small_letter(c));
    }
    follows_letter = is_any_letter(c);
  }
  return small;
}

std::string in_capitals(std::string_view text) {
  std::string capitals;
  while (!text.empty()) {
    const char32_t letter = take_character(text).value_or(U'?');
    const char32_t capital = capital_letter(letter);
    append_utf8(capitals, small_letter(capital) == letter ? capital : letter);
  }
  return capitals;
}

std::string without_latin_accents(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string bare;
  for (bool follows_latin = false; !text.empty();) {
    const char32_t c = take_character(text).value_or(U'?');
    if (follows_latin && is_accent(c)) continue;
    follows_latin = is_in_latin_blocks(c);
    if (follows_latin) {
      bare += quick_bare_form_of(c);
    } else {
      append_utf8(bare, c);
    }
  }
  return bare;
}

bool is_latin(std::string_view letter) {
  return is_in_latin_blocks(take_character(letter).value_or(0));
}

bool has_only_letters(std::string_view text) {
  if (is_ascii(text)) return std::ranges::all_of(text, is_letter);
  while (!text.empty())
    if (!is_any_letter(take_character(text).value_or(0))) return false;
  return true;
}

bool has_letter_twice(std::string_view word) {
  while (!word.empty()) {
    const std::string_view letter = take_characters(word, 1);
    if (word.find(letter) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace bulls
