#pragma once

#include "core/importer/records.hpp"

namespace bulls {

// Reads the rows under a header: CSV, TSV, Markdown, or columns that are aligned with blanks.
class TableReader {
 public:
  // Nothing unless the line is a header that names a guess and its answer.
  static std::optional<TableReader> with_header(std::string_view line, GameQueue& games);
  // Nothing unless the line is a record of `bulls analyze` in a pipe, which has no header.
  static std::optional<TableReader> for_analysis(std::string_view line, GameQueue& games);

  void read(std::string_view line, std::size_t number);
  void finish() const;
  [[nodiscard]] bool is_within_cell() const { return !open_record_.empty(); }

 private:
  TableReader(GameQueue& games, char separator, std::vector<std::string> names);

  [[nodiscard]] std::size_t count(Column column) const;
  [[nodiscard]] bool names_a_turn() const;
  // False if the row has more cells than the header.
  bool fit_to_header(std::vector<std::string>& cells) const;

  RecordReader records_;
  char separator_;
  std::vector<std::string> names_;
  std::vector<Column> columns_;
  std::string open_record_;  // A quoted cell may hold line breaks.
  std::size_t first_line_ = 0;
};

}  // namespace bulls
