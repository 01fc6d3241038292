#include "core/support/text.hpp"

#include <algorithm>
#include <cstdint>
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

char32_t plain_form(char32_t c) {
  // U+00C0 to U+00FF without their accents; '?' where the letter is its own.
  constexpr std::string_view latin =
      "AAAAAA?CEEEEIIII?NOOOOOx?UUUUY??aaaaaa?ceeeeiiii?nooooo??uuuuy?y";
  if (within(c, 0xC0, 0xFF) && latin[c - 0xC0] != '?')
    return static_cast<char32_t>(latin[c - 0xC0]);
  if (within(c, 0xFF01, 0xFF5E)) return c - 0xFF01 + U'!';
  if (c == 0xA0 || within(c, 0x2000, 0x200A) || c == 0x202F || c == 0x3000) return U' ';
  if (within(c, 0x2010, 0x2015) || c == 0x2212) return U'-';
  if (within(c, 0x2018, 0x2019)) return U'\'';
  if (within(c, 0x201C, 0x201E) || c == 0xAB || c == 0xBB) return U'"';
  return c;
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
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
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

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
  const std::size_t more = lead < 0xE0 ? 1 : (lead < 0xF0 ? 2 : 3);
  if (text.size() < more) return std::nullopt;
  char32_t c = lead & (0x3FU >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    c = c << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  const bool overlong = (more == 2 && c < 0x800) || (more == 3 && c < 0x10000);
  if (overlong || within(c, 0xD800, 0xDFFF) || c > 0x10FFFF) return std::nullopt;
  text.remove_prefix(more);
  return c;
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    const std::string_view start = text;
    take_character(text);
    characters.push_back(start.substr(0, start.size() - text.size()));
  }
  return characters;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  int more = character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3);
  text += static_cast<char>(0xFF80U >> more | character >> (6 * more));
  while (more-- > 0) text += static_cast<char>(0x80 | (character >> (6 * more) & 0x3F));
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

std::string fold(std::string_view text) {
  constexpr char32_t replacement = 0xFFFD;
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    const char32_t c = plain_form(take_character(text).value_or(replacement));
    const bool modifies_previous = within(c, 0x300, 0x36F) || within(c, 0xFE00, 0xFE0F);
    if (c < 0x80) {
      folded += to_lower(static_cast<char>(c));
    } else if (!modifies_previous && !is_invisible(c)) {
      append_utf8(folded, c);
    }
  }
  return folded;
}

std::string to_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const char32_t c = plain_form(take_character(text).value_or(U'?'));
    ascii += c < 0x80 ? static_cast<char>(c) : '?';
  }
  return ascii;
}

std::string printable(std::string_view text) {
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

std::string quote(std::string_view text, std::size_t longest) {
  std::string_view rest = text;
  for (std::size_t i = 0; i < longest && !rest.empty(); ++i) take_character(rest);
  text.remove_suffix(rest.size());
  return formatted("'{}{}'", printable(text), rest.empty() ? "" : "...");
}

std::optional<std::string_view> nearest(std::string_view typed,
                                        const std::vector<std::string_view>& choices) {
  const std::string folded = fold(typed.substr(0, 64));
  std::optional<std::string_view> best;
  std::size_t least = std::min<std::size_t>(folded.size() / 3 + 2, 4);
  for (const std::string_view choice : choices) {
    const bool abbreviated = folded.size() >= 3 && choice.starts_with(folded);
    const std::size_t distance = abbreviated ? 1 : edit_distance(folded, choice);
    if (distance < least) {
      least = distance;
      best = choice;
    }
  }
  return best;
}

}  // namespace bulls
