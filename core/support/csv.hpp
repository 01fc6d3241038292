#pragma once

// Cells with separators between them, quoted as in RFC 4180.

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bulls {

// Nothing if the text ends within a quoted cell, which then goes on in the next line.
std::optional<std::vector<std::string>> split_cells(std::string_view record, char separator);
// In quotation marks, if it needs them between commas.
std::string csv_cell(std::string_view text);

// Hands on the lines of a text that may or may not be a table. Lines that are one row, with line
// breaks in its quoted cells, are joined by blanks. A quotation mark that prose leaves open joins
// none.
class RowJoiner {
 public:
  // It gets a row, and the number of its first line.
  using Visitor = std::function<void(std::string_view, std::size_t)>;
  explicit RowJoiner(Visitor visit) : visit_(std::move(visit)) {}

  void add(std::string_view line, std::size_t number);
  void finish();

 private:
  // False if the first line that is held must wait for more.
  bool hand_on_first(bool is_last);

  Visitor visit_;
  std::deque<std::string> held_;
  std::size_t first_number_ = 0;
};

}  // namespace bulls
