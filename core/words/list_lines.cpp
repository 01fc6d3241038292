#include "core/words/list_lines.hpp"

#include <algorithm>

#include "core/rules/letters.hpp"
#include "core/support/text.hpp"

namespace bulls {
std::string_view unwrapped(std::string_view entry) {
  while (entry.size() > 2 && entry.front() == entry.back() &&
         std::string_view("'*`").find(entry.front()) != std::string_view::npos)
    entry = entry.substr(1, entry.size() - 2);
  return entry;
}

std::vector<ListLine> lines_without_comments(std::string_view text) {
  std::vector<ListLine> lines;
  std::size_t number = 0;
  for (const std::string_view line : fields(text, '\n')) {
    ++number;
    const std::string_view kept =
        trim(line.substr(0, std::min(line.find('#'), line.find("//"))), " ");
    const bool has_bracket = kept.find_first_of("[{(") != std::string_view::npos;
    if (has_a_letter(kept) || std::ranges::any_of(kept, is_digit) || has_bracket)
      lines.push_back({kept, number, line[0] == ' ' || line[0] == '\t'});
  }
  return lines;
}

ListLines first_lines(ListLines lines) {
  constexpr std::size_t enough = 300;
  return lines.first(std::min(lines.size(), enough));
}

std::vector<std::string_view> entries_of(const ListLine& line) {
  std::vector<std::string_view> entries;
  bool is_in_remark = false;
  for (const std::string_view entry : words(line.text, " \t,;|\"")) {
    is_in_remark |= entry.starts_with('(') && !entries.empty();
    if (!is_in_remark && has_a_letter(entry)) entries.push_back(unwrapped(entry));
    is_in_remark &= !entry.ends_with(')');
  }
  // After a lone word, a full stop marks an abbreviation.
  if (entries.size() > 1 && entries.back().ends_with('.')) entries.back().remove_suffix(1);
  return entries;
}

bool have_length(std::span<const std::string_view> entries, std::size_t length) {
  return std::ranges::all_of(entries,
                             [&](std::string_view entry) { return length_of(entry) == length; });
}

bool has_a_letter(std::string_view text) {
  while (!text.empty())
    if (is_any_letter(take_character(text).value_or(0))) return true;
  return false;
}

bool names_words(std::string_view heading) {
  return is_among(fold(heading),
                  "word words wordlist lemma headword term terms answer answers solution solutions "
                  "guesses secrets mot mots lemme ortho palabra palabras wort worter");
}

LetterCase case_of(std::string_view text) {
  if (in_small_letters(text) == text) return LetterCase::small;
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  return std::ranges::any_of(text, is_small) ? LetterCase::mixed : LetterCase::capitals;
}

Error markup_on(const ListLine& line) {
  return bad_input(
      msg("line {} looks like code or markup, but has no quoted words; write one word on each line",
          line.number));
}

void refuse_if_it_has_a_word(const ListLine& line, std::size_t length) {
  const auto is_playable = [&](std::string_view entry) {
    return length_of(entry) == length && has_only_letters(entry);
  };
  if (std::ranges::none_of(entries_of(line), is_playable)) return;
  throw bad_input(
      msg("line {}, {}, may be a heading or part of the list; put # before a heading or a note, or "
          "write its words further down, in small letters, one on each line",
          line.number, quote(line.text)));
}

}  // namespace bulls
