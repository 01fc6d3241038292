#pragma once

#include <array>

#include "core/reading/record_reader.hpp"
#include "core/reading/table.hpp"
#include "core/reading/turn_finder.hpp"

namespace bulls::reading {

// Sorts each line into a key, a header, a table's row, JSON or free text.
class ForgivingReader {
 public:
  ForgivingReader(LineReader& lines, GameBuilder& builder)
      : lines_(lines),
        builder_(builder),
        turns_(builder, lines),
        records_(lines, builder, turns_) {}

  // These may read on, to the end of a quoted cell or of the value.
  void read_line(std::string_view line);
  void read_json(std::string_view first_piece);
  // A header may be commented out.
  void note_comment(std::string_view line);
  // At the start of a marked game, and at the end of the input.
  void pause();
  void finish();

  // Whether `GUESS 1 2` can be taken at its word.
  [[nodiscard]] bool has_usual_order() const;

 private:
  std::string whole_record(std::string_view line);
  void read_commented_header();
  bool read_row_count(Tokens tokens);
  bool read_camel_header(std::string_view line);
  bool read_header(std::string_view text, Tokens tokens);
  bool read_table_row(std::string_view text, std::size_t line);

  LineReader& lines_;
  GameBuilder& builder_;
  TurnFinder turns_;
  RecordReader records_;
  std::optional<Table> table_;
  std::array<std::string, 4> comments_;  // The last few, looked at only if something else follows.
  std::size_t comment_count_ = 0;
  bool is_first_line_ = true;
  std::optional<CountOnLine> row_count_;
};

// Whether the line is a comment, at a glance. `#3 1234 1 2` and `#N/A,1,2` are rows.
bool is_comment(std::string_view trimmed);

}  // namespace bulls::reading
