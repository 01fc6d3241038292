// A word list in which each word has a count, a rank or a meaning beside it.

#include <algorithm>
#include <optional>
#include <string>

#include "core/support/csv.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/words/layout.hpp"

namespace bulls {
namespace {

enum class CellKind { empty, number, word, phrase };

CellKind kind_of(std::string_view cell) {
  if (cell.empty() || is_among(cell, "- NA N/A n/a NaN")) return CellKind::empty;
  if (!has_a_letter(cell) || parse_decimal(cell)) return CellKind::number;
  // One cell may hold several words of the list, with commas between them.
  return words(cell, " ,").size() == words(cell, ",").size() ? CellKind::word : CellKind::phrase;
}

using Cells = std::vector<std::string>;

// A dash separates only between blanks, and a blank stands for any run of blanks and tabs.
Cells row_cells(std::string_view line, char separator) {
  Cells cells;
  if (separator == ' ') {
    for (const std::string_view cell : words(line)) cells.emplace_back(trim(cell, "\",;:"));
  } else if (const std::size_t dash = line.find(" - "); separator == '-') {
    cells.emplace_back(line.substr(0, dash));
    if (dash != std::string_view::npos) cells.emplace_back(line.substr(dash + 3));
  } else {
    // A comment or a line break may have cut a quoted cell short.
    std::optional<Cells> split = split_cells(line, separator);
    cells = split ? std::move(*split)
                  : split_cells(std::string(line) + '"', separator).value_or(Cells());
  }
  for (std::string& cell : cells) cell = std::string(unwrapped(trim(cell)));
  return cells;
}

std::size_t count_of(CellKind kind, const Cells& cells) {
  return static_cast<std::size_t>(std::ranges::count(cells, kind, kind_of));
}

class WordTable {
 public:
  WordTable(ListLines lines, char separator, std::size_t length)
      : lines_(lines), separator_(separator), length_(length) {
    for (const ListLine& line : first_lines(lines))
      rows_.push_back(row_cells(line.text, separator));
  }

  // In a table most rows have a word, and something beside it that is no word of the list.
  [[nodiscard]] bool is_table() const {
    const auto header =
        std::ranges::find_if(rows_, [&](const Cells& row) { return is_header(row); });
    const auto is_record = [&](const Cells& row) {
      const auto is_text = [&](const std::string& cell) {
        // A plain list may have both commas and blanks between its words.
        const bool may_be_list =
            (separator_ == ',' || separator_ == ';') && have_length(words(cell, " ,;"), length_);
        return kind_of(cell) == CellKind::phrase && !may_be_list;
      };
      const bool is_under_header = header != rows_.end() && row.size() == header->size();
      return count_of(CellKind::word, row) > 0 &&
             (count_of(CellKind::number, row) > 0 ||
              (kind_of(row[0]) == CellKind::word && std::ranges::any_of(row, is_text)) ||
              is_under_header);
    };
    const auto first = header == rows_.end() ? rows_.begin() : header + 1;
    const auto records = std::count_if(first, rows_.end(), is_record);
    return (records > 1 || (records > 0 && first != rows_.begin())) &&
           2 * records > rows_.end() - first;
  }

  void read(const EntryVisitor& visit) const {
    const std::size_t column = word_column();
    const std::size_t start = first_record(column);
    const std::string first_word = start < rows_.size() ? cell_at(rows_[start], column) : "";
    for (std::size_t row = count_header_rows(); row < start; ++row)
      if (case_of(lines_[row].text) == case_of(first_word))
        refuse_if_it_has_a_word(lines_[row], length_);

    const std::size_t usual_words =
        start < rows_.size() ? count_of(CellKind::word, rows_[start]) : 0;
    for (const ListLine& line : lines_.subspan(start)) {
      const Cells row = row_cells(line.text, separator_);
      const std::string word = cell_at(row, column);
      const bool is_footer = &line == &lines_.back() && is_among(word, "Total Totals Sum Somme") &&
                             case_of(word) != case_of(first_word);
      // Between blanks, a row that lacks its number has its word in another column.
      if (separator_ == ' ' && kind_of(word) != CellKind::word)
        refuse_if_it_has_a_word(line, length_);
      if (word.empty() || is_footer || (names_words(word) && has_text_for_a_number(row))) continue;
      // Between blanks, `ice cream 5` would give `ice`.
      const bool is_phrase = separator_ == ' ' && count_of(CellKind::word, row) > usual_words;
      for (const std::string_view entry : is_phrase ? std::vector{line.text} : words(word, ","))
        visit(trim(entry));
    }
  }

 private:
  static std::string cell_at(const Cells& row, std::size_t column) {
    return column < row.size() ? row[column] : "";
  }

  // A header names the column of the words, or has capitals above rows that have none. A row of
  // words of the game's length is more likely the start of a plain list, unless numbers follow.
  [[nodiscard]] bool is_header(const Cells& row) const {
    constexpr std::ptrdiff_t most_rows_above = 5;
    const std::ptrdiff_t index = &row - rows_.data();
    if (index > most_rows_above || row.size() < 2 || count_of(CellKind::number, row) > 0)
      return false;
    const bool has_name = std::ranges::any_of(row, names_words);
    if (has_name && count_of(CellKind::number, rows_.back()) > 0) return true;

    std::vector<std::string_view> names(row.begin(), row.end());
    std::erase(names, "");
    if (separator_ == ' ' || names.size() < 2 || have_length(names, length_)) return false;
    const auto is_small = [](std::string_view text) { return case_of(text) == LetterCase::small; };
    const auto is_small_row = [&](const Cells& each) {
      return std::ranges::all_of(each, is_small);
    };
    const auto below = std::span(rows_).subspan(static_cast<std::size_t>(index) + 1);
    if (std::ranges::none_of(names, is_small) && std::ranges::all_of(below, is_small_row) &&
        std::none_of(rows_.begin(), rows_.begin() + index, is_small_row))
      return true;
    const auto has_only_words_to_play = [&](const Cells& each) {
      return have_length(std::vector<std::string_view>(each.begin(), each.end()), length_);
    };
    return names_words(row[0]) || (has_name && !std::ranges::all_of(below, has_only_words_to_play));
  }

  [[nodiscard]] bool holds(CellKind kind, std::size_t column) const {
    const auto is_of_kind = [&](const Cells& row) { return kind_of(cell_at(row, column)) == kind; };
    const auto later = std::span(rows_).subspan(rows_.size() / 2);
    return 2 * std::ranges::count_if(later, is_of_kind) > std::ssize(later);
  }

  [[nodiscard]] bool has_text_for_a_number(const Cells& row) const {
    for (std::size_t column = 0; column < row.size(); ++column)
      if (kind_of(row[column]) >= CellKind::word && holds(CellKind::number, column)) return true;
    return false;
  }

  // Counts the header and all the rows above it.
  [[nodiscard]] std::size_t count_header_rows() const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (is_header(rows_[i])) return i + 1;
      if (has_text_for_a_number(rows_[i])) {
        count = i + 1;
      } else if (count_of(CellKind::number, rows_[i]) > 0 &&
                 count_of(CellKind::word, rows_[i]) > 0) {
        break;
      }
    }
    return count;
  }

  [[nodiscard]] std::size_t first_record(std::size_t column) const {
    std::size_t row = count_header_rows();
    const bool has_header = row > 0;
    while (!has_header && row < rows_.size() &&
           (rows_[row].size() < 2 || kind_of(cell_at(rows_[row], column)) != CellKind::word))
      ++row;
    return row;
  }

  [[nodiscard]] std::size_t word_column() const {
    std::vector<std::size_t> columns;
    const std::size_t headers = count_header_rows();
    for (std::size_t column = 0; column < std::ranges::max(rows_, {}, &Cells::size).size();
         ++column) {
      if (holds(CellKind::word, column)) columns.push_back(column);
    }
    const auto is_unnamed = [&](std::size_t column) {
      return headers == 0 || !names_words(cell_at(rows_[headers - 1], column));
    };
    if (!std::ranges::all_of(columns, is_unnamed)) std::erase_if(columns, is_unnamed);
    if (columns.size() == 1) return columns[0];
    throw bad_input(
        msg("cannot tell which column of this table holds the words; give that one alone the "
            "heading 'word', or put # before the header if they all do"));
  }

  ListLines lines_;
  char separator_;
  std::size_t length_;
  std::vector<Cells> rows_;  // Only the first lines are cut into rows.
};

}  // namespace

bool read_if_table(ListLines lines, std::size_t length, const EntryVisitor& visit) {
  const auto read_with = [&](char separator) {
    const WordTable table(lines, separator, length);
    const bool is_table = table.is_table();
    if (is_table) table.read(visit);
    return is_table;
  };
  return std::ranges::any_of(std::string_view("\t|;,:=- "), read_with);
}

}  // namespace bulls
