#pragma once

#include <charconv>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bulls {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char to_upper(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr bool is_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
constexpr bool is_alphanumeric(char c) {
  return is_digit(c) || is_letter(c);
}

inline constexpr std::string_view blanks = " \t\r\n";

std::string_view trim(std::string_view text, std::string_view unwanted = blanks);

// The non-empty runs of characters between any of `separators`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = blanks);

// Everything between one `separator` and the next, empty fields included.
std::vector<std::string_view> fields(std::string_view text, char separator);

// The reverse: what `text_of` makes of each item, with `separator` between them.
template <typename Items, typename TextOf = std::identity>
std::string join(const Items& items, std::string_view separator, const TextOf& text_of = {}) {
  std::string text;
  for (std::string_view before; const auto& item : items)
    text.append(std::exchange(before, separator)).append(std::invoke(text_of, item));
  return text;
}

// `list` has a blank between every two words.
bool is_among(std::string_view word, std::string_view list);

// The enumerator whose place in `names` holds `name`, and the reverse.
template <typename Enum, typename Names>
std::optional<Enum> from_name(const Names& names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}
template <typename Names, typename Enum>
std::string_view name_in(const Names& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

// The whole of `text` as a number. Unlike `strtol`, a leading 0 never means octal.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number, base);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return number;
}

// The whole of `text` as a finite number, such as 2, -0.5 or 1e3.
std::optional<double> parse_decimal(std::string_view text);

// Removes one character from the front of `text`. If that is not UTF-8, removes one byte and
// returns nothing.
std::optional<char32_t> take_character(std::string_view& text);
// The same for up to `count` of them, which it returns.
std::string_view take_characters(std::string_view& text, std::size_t count);
std::vector<std::string_view> characters_of(std::string_view text);
// The number of characters in UTF-8.
std::size_t length_of(std::string_view text);
void append_utf8(std::string& text, char32_t character);
bool is_ascii(std::string_view text);
bool is_printable_ascii(std::string_view text);
bool is_utf8(std::string_view text);
// UTF-8 with no control character or line break.
bool is_plain_text(std::string_view text);
// In any script.
bool is_any_letter(char32_t character);
// One character for one, unlike `fold`, which makes ss of ß.
char32_t small_letter(char32_t character);
char32_t capital_letter(char32_t character);
// On a terminal.
std::size_t columns_of(char32_t character);

// Erases differences that carry no meaning in what people type: letter case, accents, full-width
// forms, and the many kinds of blank, dash and quotation mark.
std::string fold(std::string_view text);
// For symbols, where an accent makes another character.
std::string fold_keeping_accents(std::string_view text);

// With plain forms of blanks, dashes and quotation marks, and no characters that have no width.
std::string with_plain_blanks(std::string_view text);
// As a terminal would show it, had it no colours.
std::string without_color_sequences(std::string text);

// `text` without its accents, and with a question mark for any other character beyond ASCII.
std::string to_ascii(std::string_view text);

// `text` with control characters and stray bytes escaped, so that it is safe on a terminal and
// stays on one line.
std::string printable(std::string_view text);

// The same for a person's name, which keeps the joiners that some scripts and emoji need. Marks of
// direction, which chat programs add, are dropped.
std::string printable_name(std::string_view name);
// `text` as one word of a command that can be pasted into a shell.
std::string shell_word(std::string_view text);

// A shortened, printable copy of some input, in quotation marks.
std::string quote(std::string_view text, std::size_t longest = 40);

// The choice that `typed` is most likely a slip for, if any is close.
std::optional<std::string_view> nearest(std::string_view typed,
                                        const std::vector<std::string_view>& choices);

}  // namespace bulls
