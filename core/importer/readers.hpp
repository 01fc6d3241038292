#pragma once

// The readers of tables, JSON and our own screens, and the function that chooses among all readers.
// Logs have theirs in log_reader.hpp, and the user's patterns in pattern.hpp.

#include "core/importer/game_queue.hpp"
#include "core/importer/records.hpp"

namespace bulls {

// Gives each line to the reader for its layout. It throws `LineError`, whose line is 0 for a fault
// of the whole file.
void read_any_layout(LineReader& lines, const ReadOptions& options, const GameVisitor& visit);

// Reads the rows under a header: CSV, TSV, Markdown, or columns that are aligned with blanks.
class TableReader {
 public:
  // Returns nothing unless the line is a header that names a guess and its answer.
  static std::optional<TableReader> with_header(std::string_view line, GameQueue& games);
  // Returns nothing unless the line is a record of `bulls analyze` in a pipe, which has no header.
  static std::optional<TableReader> for_analysis(std::string_view line, GameQueue& games);

  void read(std::string_view line, std::size_t number);
  void finish() const;
  [[nodiscard]] bool is_within_cell() const { return !open_record_.empty(); }

 private:
  TableReader(GameQueue& games, char separator, std::vector<std::string> names);

  [[nodiscard]] std::size_t count(Column column) const;
  [[nodiscard]] bool names_a_turn() const;
  // Returns false if the row has more cells than the header.
  bool fit_to_header(std::vector<std::string>& cells) const;

  RecordReader records_;
  char separator_;
  std::vector<std::string> names_;
  std::vector<Column> columns_;
  std::string open_record_;  // A quoted cell may hold line breaks.
  std::size_t first_line_ = 0;
};

bool opens_json(std::string_view line);

// Reads values to the end of the input, as a stream. An object with a guess is a turn, and the
// object or array around some turns is their game. `read_text` gets each game file that a field
// holds.
void read_json(LineReader& lines, std::string first_piece, GameQueue& games,
               const std::function<void(std::string_view)>& read_text);

// Reads what this program shows on a terminal: its boards, and the tables of an analysis. A game
// may be drawn many times over, and the sentences in between tell nothing that the rows do not.
class ScreenReader {
 public:
  explicit ScreenReader(GameQueue& games) : games_(games) {}

  // Whether the line is the header of a board or of an analysis, or the title of one.
  static bool opens_screen(std::string_view line);

  void read(std::string_view line, std::size_t number);

 private:
  void end_title(std::size_t line);

  GameQueue& games_;
  bool is_under_header_ = false;
  std::string open_title_;  // Its terms so far. A narrow window breaks it over several lines.
};

}  // namespace bulls
