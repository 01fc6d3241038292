#include "core/words/layout.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/words/list_lines.hpp"
#include "core/words/quoted_words.hpp"
#include "core/words/word_table.hpp"

namespace bulls {
namespace {

// It has flags after a slash on many lines, and the number of its entries on the first.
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

// Its names would pass for words, and the words next to its brackets would be lost.
void refuse_markup(ListLines lines) {
  for (const ListLine& line : first_lines(lines))
    if (line.text.find_first_of("[{<") == 0 ||
        (line.text.find('=') != std::string_view::npos && !entries_of(line).empty() &&
         line.text.find_first_of("[{(") != std::string_view::npos))
      throw bad_input(
          msg("line {} looks like code or markup, but has no quoted words; write one "
              "word on each line",
              line.number));
}

bool speaks_of_words(const ListLine& line) {
  return std::ranges::any_of(entries_of(line), [](std::string_view entry) {
    return names_words(entry) || is_among(fold(entry), "list letter letters liste lettres");
  });
}

// A lone `words` at the top, or lines there that read as prose above a regular list.
std::size_t count_possible_headings(ListLines lines, std::size_t length) {
  const ListLines sample = first_lines(lines);
  const auto is_mixed = [&](const ListLine& line) {
    const std::vector<std::string_view> entries = entries_of(line);
    return entries.size() > 1 && !have_length(entries, length);
  };
  const auto may_be_heading = [&](const ListLine& line) {
    const std::string_view text = trim(line.text, " \t,;\"");
    const bool is_sentence = is_mixed(line) && text.find_first_of(",;") == std::string_view::npos;
    return names_words(text) ||
           (is_sentence && (speaks_of_words(line) || case_of(text) == LetterCase::mixed ||
                            text.find(':') != std::string_view::npos));
  };
  const auto first_word = std::ranges::find_if_not(sample, may_be_heading);
  const bool is_regular =
      first_word != sample.end() && std::none_of(first_word, sample.end(), is_mixed);
  return is_regular ? static_cast<std::size_t>(first_word - sample.begin()) : 0;
}

// A table whose words or counts are all missing is not known for one by its rows.
bool starts_with_header(ListLines lines) {
  const auto names_counts = [](std::string_view name) {
    return is_among(fold(name),
                    "count counts rank index score frequency freq nombre rang frequence");
  };
  const std::vector<std::string_view> names = entries_of(lines[0]);
  const auto counts = std::ranges::count_if(names, names_counts);
  const auto words = std::ranges::count_if(names, names_words);
  return counts > 0 && counts + words == std::ssize(names) &&
         (words > 0 || (lines.size() > 1 && !has_a_letter(lines[1].text)));
}

void read_plain(ListLines lines, std::size_t length, const EntryVisitor& visit) {
  refuse_markup(lines);
  if (starts_with_header(lines)) lines = lines.subspan(1);
  const std::size_t headings = count_possible_headings(lines, length);
  for (const ListLine& line : lines.first(headings)) {
    const std::size_t colon = line.text.find(':');
    const bool is_title = speaks_of_words(line) && colon == std::string_view::npos &&
                          case_of(line.text) != case_of(lines[headings].text);
    if (!is_title && colon != line.text.size() - 1) refuse_if_it_has_a_word(line, length);
  }
  for (const ListLine& line : lines.subspan(headings))
    if (!line.text.ends_with(':'))
      for (const std::string_view entry : entries_of(line)) visit(entry);
}

}  // namespace

void for_each_entry(std::string_view text, std::size_t length, const EntryVisitor& visit) {
  const std::vector<ListLine> lines = lines_without_comments(text);
  if (lines.empty()) return;
  if (is_source_code(lines)) return for_each_quoted_word(text, visit);
  if (is_hunspell(lines)) return read_hunspell(lines, visit);
  if (!read_if_table(lines, length, visit)) read_plain(lines, length, visit);
}

}  // namespace bulls
