#include "core/support/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "core/support/format.hpp"

namespace bulls {
namespace {

constexpr bool within(char32_t c, char32_t first, char32_t last) {
  return c >= first && c <= last;
}

bool is_invisible(char32_t c) {
  return within(c, 0x200B, 0x200F) || within(c, 0x202A, 0x202E) || within(c, 0x2060, 0x2069) ||
         c == 0xFEFF;
}

bool is_control(char32_t c) {
  return c < 0x20 || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x2029) || is_invisible(c);
}

// Dashes and quotation marks, which normalisation leaves apart.
char32_t plain_form(char32_t c) {
  if (within(c, 0x2010, 0x2015) || c == 0x2212) return U'-';
  if (within(c, 0x2018, 0x2019)) return U'\'';
  if (within(c, 0x201C, 0x201E) || c == 0xAB || c == 0xBB) return U'"';
  return c;
}

// `text` in its compatibility form, with `options` of utf8proc applied too.
std::string normalised(std::string_view text, int options) {
  constexpr char32_t replacement = 0xFFFD;
  std::string valid;
  while (!text.empty()) append_utf8(valid, plain_form(take_character(text).value_or(replacement)));
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()),
                   static_cast<utf8proc_ssize_t>(valid.size()), &mapped,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                                                  UTF8PROC_IGNORE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) throw std::bad_alloc();
  return {mapped, mapped + size};
}

std::string folded(std::string_view text, int options) {
  if (!is_ascii(text)) return normalised(text, options | UTF8PROC_CASEFOLD);
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view unwanted) {
  const auto is_unwanted = [&](char c) {
    return std::find(unwanted.begin(), unwanted.end(), c) != unwanted.end();
  };
  while (!text.empty() && is_unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_unwanted(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    found.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return found;
}

std::vector<std::string_view> fields(std::string_view text, char separator) {
  std::vector<std::string_view> found;
  while (true) {
    const std::size_t end = text.find(separator);
    found.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return found;
    text.remove_prefix(end + 1);
  }
}

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find(' ', start), list.size());
    if (list.substr(start, end - start) == word) return true;
    start = end + 1;
  }
  return false;
}

// Apple's library has no `from_chars` for a double. `strtod` also takes blanks, a plus sign,
// hexadecimal and words, which are kept from it; its decimal point is that of the C locale, since
// the program never sets LC_NUMERIC.
std::optional<double> parse_decimal(std::string_view text) {
  if (text.empty() || text[0] == '+' ||
      text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(terminated.c_str(), &end);
  return *end == '\0' && errno == 0 ? std::optional(number) : std::nullopt;
}

std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t c = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                       static_cast<utf8proc_ssize_t>(text.size()), &c);
  text.remove_prefix(size < 0 ? 1 : static_cast<std::size_t>(size));
  return size < 0 ? std::nullopt : std::optional(static_cast<char32_t>(c));
}

std::string_view take_characters(std::string_view& text, std::size_t count) {
  const std::string_view start = text;
  for (; count > 0 && !text.empty(); --count) take_character(text);
  return start.substr(0, start.size() - text.size());
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) characters.push_back(take_characters(text, 1));
  return characters;
}

std::size_t length_of(std::string_view text) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(
      bytes.begin(),
      bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data()));
}

bool is_ascii(std::string_view text) {
  char all = 0;
  for (const char c : text) all = static_cast<char>(all | c);
  return (all & 0x80) == 0;
}

bool is_printable_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

bool is_any_letter(char32_t character) {
  if (character < 0x80) return is_letter(static_cast<char>(character));
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

char32_t small_letter(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

char32_t capital_letter(char32_t character) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

std::size_t columns_of(char32_t character) {
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)));
}

std::string fold(std::string_view text) {
  return folded(text, UTF8PROC_STRIPMARK);
}

std::string fold_keeping_accents(std::string_view text) {
  return folded(text, 0);
}

std::string with_plain_blanks(std::string_view text) {
  // Western and Russian letters are plain already, and a dictionary has a million lines of them.
  const auto is_plain = [](char byte) {
    return static_cast<unsigned char>(byte) < 0xC0 || byte == '\xC3' || byte == '\xD0' ||
           byte == '\xD1';
  };
  return std::ranges::all_of(text, is_plain) && is_utf8(text) ? std::string(text)
                                                              : normalised(text, 0);
}

std::string without_color_sequences(std::string text) {
  for (std::size_t start = 0; (start = text.find("\x1b[", start)) != std::string::npos;) {
    const std::size_t end = text.find_first_not_of("0123456789;", start + 2);
    if (end != std::string::npos && text[end] == 'm') {
      text.erase(start, end + 1 - start);
    } else {
      ++start;
    }
  }
  return text;
}

std::string to_ascii(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  const std::string bare = normalised(text, UTF8PROC_STRIPMARK);
  std::string ascii;
  for (const std::string_view c : characters_of(bare)) ascii += c.size() == 1 ? c[0] : '?';
  return ascii;
}

std::string printable(std::string_view text) {
  if (is_printable_ascii(text)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const std::optional<char32_t> c = take_character(text);
    if (c && !is_control(*c)) {
      append_utf8(safe, *c);
    } else if (c && *c >= 0x80) {
      safe += formatted("\\u{:04x}", static_cast<std::uint32_t>(*c));
    } else {
      safe += formatted("\\x{:02x}", byte);
    }
  }
  return safe;
}

bool is_plain_text(std::string_view text) {
  while (!text.empty()) {
    const std::optional<char32_t> c = take_character(text);
    if (!c || (is_control(*c) && !is_invisible(*c))) return false;
  }
  return true;
}

std::string printable_name(std::string_view name) {
  std::string safe;
  for (const std::string_view character : characters_of(name)) {
    std::string_view rest = character;
    const char32_t c = take_character(rest).value_or(0);
    if (within(c, 0x200C, 0x200D)) safe += character;
    if (!is_invisible(c)) safe += printable(character);
  }
  return safe;
}

std::string shell_word(std::string_view text) {
  std::string word;
  for (const char c : text) {
    const bool is_plain = is_alphanumeric(c) || !is_ascii({&c, 1});
    if (!is_plain && std::string_view("-_./,").find(c) == std::string_view::npos) word += '\\';
    word += c;
  }
  return printable_name(word);
}

std::string quote(std::string_view text, std::size_t longest) {
  const std::string_view start = take_characters(text, longest);
  return formatted("'{}{}'", printable(start), text.empty() ? "" : "...");
}

std::optional<std::string_view> nearest(std::string_view typed,
                                        const std::vector<std::string_view>& choices) {
  const std::string word = fold(typed.substr(0, 64));
  std::optional<std::string_view> best;
  std::size_t least = std::min<std::size_t>(word.size() / 3 + 2, 4);
  for (const std::string_view choice : choices) {
    const bool abbreviated = word.size() >= 3 && choice.starts_with(word);
    const std::size_t distance = abbreviated ? 1 : edit_distance(word, choice);
    if (distance < least) {
      least = distance;
      best = choice;
    }
  }
  return best;
}

}  // namespace bulls
