#include "core/words/layout.hpp"

#include <algorithm>
#include <set>

#include "core/rules/letters.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// A Hunspell dictionary has flags after a slash on many lines, and the number of its entries on the
// first.
bool is_hunspell(ListLines lines) {
  const ListLines sample = first_lines(lines);
  const auto has_flags = [](const ListLine& line) {
    return std::ranges::count(line.text, '/') == 1 && !line.text.ends_with('>');
  };
  if (parse_number<std::size_t>(lines[0].text)) return std::ranges::any_of(lines, has_flags);
  return 2 * std::ranges::count_if(sample, has_flags) > std::ssize(sample);
}

void read_hunspell(ListLines lines, const EntryVisitor& visit) {
  for (const ListLine& line : lines) {
    if (line.is_indented || parse_number<std::size_t>(line.text)) continue;
    std::string_view entry = line.text.substr(0, line.text.find_first_of("/\t"));
    // A word with no flags may still have fields, as in `chat po:nom`.
    if (const std::size_t colon = entry.find(':'); colon != std::string_view::npos)
      entry = entry.substr(0, entry.rfind(' ', colon));
    visit(trim(entry));
  }
}

// Puts blanks for the commas of other scripts, and parts a word from the number in `1.crane`.
std::string with_plain_separators(std::string_view text) {
  std::string plain;
  for (std::string_view line : fields(text, '\n')) {
    const std::size_t mark = line.find_first_not_of(" 0123456789");
    if (mark != std::string_view::npos && mark > 0 && mark + 1 < line.size() &&
        is_digit(line[mark - 1]) && (line[mark] == '.' || line[mark] == ')') &&
        !is_digit(line[mark + 1])) {
      (plain += line.substr(0, mark + 1)) += ' ';
      line.remove_prefix(mark + 1);
    }
    (plain += line) += '\n';
  }
  for (const std::string_view comma : {"،", "؛", "、"})
    for (std::size_t at = 0; (at = plain.find(comma, at)) != std::string::npos;)
      plain.replace(at, comma.size(), comma.size(), ' ');
  return plain;
}

// Drops labels such as that of `Week 1: crane, slate`. Such lines would otherwise pass for words
// with their meanings.
void drop_labels(std::vector<ListLine>& lines, std::size_t length) {
  const auto after_label = [](const ListLine& line) {
    return line.text.substr(line.text.find(':') + 1);
  };
  const auto is_plain_or_labelled = [&](const ListLine& line) {
    const std::string_view rest = after_label(line);
    if (rest.size() == line.text.size() || rest.empty()) return true;
    const std::vector<std::string_view> entries = words(rest, " ,");
    return entries.size() > 1 && std::ranges::all_of(entries, has_only_letters) &&
           case_of(line.text.substr(0, line.text.size() - rest.size())) != LetterCase::small &&
           (have_length(entries, length) || entries.size() == words(rest, ",").size());
  };
  if (!std::ranges::all_of(lines, is_plain_or_labelled)) return;
  for (ListLine& line : lines)
    if (!line.text.ends_with(':')) line.text = trim(after_label(line));
}

// Refuses records such as those of YAML, where the value of every field would pass for a word.
void refuse_records(ListLines lines) {
  std::set<std::string_view> keys;
  for (const ListLine& line : first_lines(lines)) {
    const std::size_t colon = line.text.find(": ");
    if (colon != std::string_view::npos && line.is_indented &&
        !keys.insert(line.text.substr(0, colon)).second)
      throw markup_on(line);
  }
}

}  // namespace

void for_each_entry(std::string_view text, std::size_t length, const EntryVisitor& visit) {
  const std::string plain = with_plain_separators(text);
  std::vector<ListLine> lines = lines_without_comments(plain);
  if (lines.empty()) return;
  if (is_source_code(lines)) return for_each_quoted_word(text, visit);
  if (is_hunspell(lines)) return read_hunspell(lines, visit);
  refuse_records(lines);
  drop_labels(lines, length);
  if (!read_if_table(lines, length, visit)) read_plain_list(lines, length, visit);
}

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
