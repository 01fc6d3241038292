// Cuts the rows of a table into named cells, which records.cpp makes into turns.

#include <utility>

#include "core/game_file/terms_text.hpp"
#include "core/importer/readers.hpp"
#include "core/support/csv.hpp"

namespace bulls {
namespace {

// In a wide table, two blanks or more separate the cells, and a cell may hold single blanks.
// Otherwise each word is a cell.
std::vector<std::string> aligned_cells(std::string_view line, bool is_wide) {
  std::vector<std::string> cells;
  const char* last_end = nullptr;
  for (const std::string_view word : words(line)) {
    if (is_wide && last_end != nullptr && word.data() == last_end + 1) {
      (cells.back() += ' ') += word;
    } else {
      cells.emplace_back(word);
    }
    last_end = word.data() + word.size();
  }
  return cells;
}

std::optional<std::vector<std::string>> cells_of(std::string_view line, char separator) {
  if (separator == ' ') return aligned_cells(line, trim(line).find("  ") != std::string_view::npos);
  std::optional<std::vector<std::string>> cells = split_cells(line, separator);
  if (!cells) return std::nullopt;
  for (std::string& cell : *cells) cell = std::string(trim(cell));
  return cells;
}

// Finds the first cell that is more than part of a ruled line.
std::optional<std::string> first_text_in(const std::vector<std::string>& cells) {
  const auto first = std::ranges::find_if(
      cells, [](const std::string& cell) { return !trim(cell, "-=+:|_ ").empty(); });
  return first == cells.end() ? std::nullopt : std::optional(*first);
}

bool names_a_footer(std::string_view cell) {
  return is_among(trim(fold(cell), ": "), "total totals sum average mean totaux somme moyenne");
}

}  // namespace

TableReader::TableReader(GameQueue& games, char separator, std::vector<std::string> names)
    : records_(games), separator_(separator), names_(std::move(names)) {
  for (const std::string& name : names_)
    columns_.push_back(name.empty() ? Column::other : column_named(name));
}

std::size_t TableReader::count(Column column) const {
  return static_cast<std::size_t>(std::ranges::count(columns_, column));
}

bool TableReader::names_a_turn() const {
  const std::size_t counts = count(Column::bulls) + count(Column::cows) + count(Column::count);
  const bool has_guess =
      count(Column::guess) + count(Column::guess_or_number) + count(Column::peg) > 0;
  const bool has_answer = counts > 0 || count(Column::answer) + count(Column::secret) > 0;
  // Words with blanks between them are a header, and not a sentence, only if nearly all are known.
  if (separator_ == ' ') {
    const auto is_sentence = [](const std::string& name) {
      return name.find_first_of(".!?") != std::string::npos && name.size() > 3;
    };
    if (std::ranges::any_of(names_, is_sentence) ||
        count(Column::unknown) > (has_guess ? 0U : 1U) || std::ranges::count(names_, "and") > 0)
      return false;
    return has_guess ? has_answer
                     : counts >= 2 && count(Column::unknown) == 1 &&
                           columns_[0] == Column::unknown && names_.size() == 3;
  }
  return has_guess ? has_answer || count(Column::unknown) >= 2
                   : counts >= 2 && count(Column::unknown) > 0;
}

std::optional<TableReader> TableReader::with_header(std::string_view line, GameQueue& games) {
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    if (line.find(separator) == std::string_view::npos) continue;
    const bool is_in_comment =
        separator == ' ' && line.starts_with("# ") && line.find("  ") == std::string_view::npos;
    std::optional<std::vector<std::string>> names =
        cells_of(is_in_comment ? line.substr(2) : line, separator);
    const auto holds_data = [](const std::string& name) {
      const auto digits = static_cast<std::size_t>(std::ranges::count_if(name, is_digit));
      return !name.empty() &&
             (is_digit(name[0]) || digits > 2 || name.find_first_of(":=") != std::string::npos);
    };
    if (!names || std::ranges::any_of(*names, holds_data)) continue;
    TableReader table(games, separator, std::move(*names));
    if (table.names_a_turn()) return table;
  }
  return std::nullopt;
}

std::optional<TableReader> TableReader::for_analysis(std::string_view line, GameQueue& games) {
  constexpr std::size_t exact_column = 12;
  const std::vector<std::string_view> cells = fields(line, '\t');
  if (cells.size() <= exact_column || !is_among(cells[exact_column], "true false"))
    return std::nullopt;
  std::vector<std::string> names{"game", "turn",   "guess", "bulls",
                                 "cows", "before", "after", "eliminated"};
  names.resize(cells.size());
  // The terms come after any faults, and before the name.
  const auto terms = std::find_if(cells.begin() + exact_column, cells.end(), may_be_terms);
  if (terms != cells.end()) names.at(static_cast<std::size_t>(terms - cells.begin())) = "terms";
  return TableReader(games, '\t', std::move(names));
}

// An answer in the last column may hold the separator without quotation marks, as `1,2` does.
bool TableReader::fit_to_header(std::vector<std::string>& cells) const {
  while (cells.size() > names_.size() && cells.back().empty()) cells.pop_back();
  const bool may_run_on =
      columns_.back() == Column::answer ||
      ((columns_.back() == Column::other || columns_.back() == Column::date) && separator_ == ' ');
  while (may_run_on && cells.size() > names_.size()) {
    (cells[cells.size() - 2] += ' ') += cells.back();
    cells.pop_back();
  }
  if (cells.size() > names_.size()) return false;
  cells.resize(names_.size());
  return true;
}

void TableReader::read(std::string_view line, std::size_t number) {
  const bool goes_on = !open_record_.empty();
  if (!goes_on) first_line_ = number;
  open_record_.append(goes_on ? "\n" : "").append(line);
  if (open_record_.size() > max_line_bytes) finish();
  if (goes_on && line.find('"') == std::string_view::npos) return;
  std::optional<std::vector<std::string>> cells = cells_of(open_record_, separator_);
  if (!cells) return;
  if (separator_ == ' ' && cells->size() < names_.size())
    cells = aligned_cells(open_record_, false);
  open_record_.clear();
  const std::optional<std::string> first = first_text_in(*cells);
  if (!first || cells->front().starts_with("# ")) return;
  // A guess or a player may have the name of a footer.
  const bool may_be_footer = names_a_footer(*first);
  if (!fit_to_header(*cells)) {
    if (may_be_footer) return;
    throw LineError{first_line_, msg("this row has more cells than the header")};
  }

  std::vector<NamedCell> record;
  bool has_content = false;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    record.push_back({names_[i], columns_[i], (*cells)[i]});
    // A sheet may have numbered rows that were never filled in.
    const bool is_number = columns_[i] == Column::number && record[i].text.size() <= 3;
    has_content |= !record[i].text.empty() && columns_[i] != Column::other &&
                   columns_[i] != Column::date && !is_number;
  }
  if (has_content && (!may_be_footer || records_.may_be_turn(record)))
    records_.read(record, first_line_);
}

void TableReader::finish() const {
  if (!open_record_.empty())
    throw LineError{first_line_, msg("a quotation mark opens a cell that never ends")};
}

}  // namespace bulls
