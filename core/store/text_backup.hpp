#pragma once

// A backup as text: game files, and then comment lines that hold a full export of all that game
// files cannot say. Those are in hexadecimal, so that no reader of game files can take any of it
// for a key or a code. Its first line says that it is a backup, and its last that it is whole.

#include <optional>
#include <string>
#include <vector>

#include "core/support/line_reader.hpp"

namespace bulls {

// Works out the last line of a backup from those before it. What an editor or a spreadsheet does to
// a text makes no difference, nor do a person's own comments.
class BackupSeal {
 public:
  void add(std::string_view text);
  // Adds a line from which those differences have already been removed.
  void add_plain_line(std::string_view plain);
  [[nodiscard]] std::string last_line() const;
  // Whether `line` is that last line. Throws unless it has at least the right number of lines.
  [[nodiscard]] bool is_sealed_by(std::string_view line) const;

 private:
  std::size_t lines_ = 0;
  std::uint64_t checksum_ = 0;
};

std::string backup_heading(bool has_all_players);

// Returns an empty text if the full export holds no record.
std::string backup_as_comments(std::string_view full_export);

// One backup, or some other text with games in it. Its lines keep the numbers that they have in
// their file.
struct ExportPart {
  std::string game_files;  // Either text may be empty.
  std::string full_export;
  bool is_backup = false;
  bool has_all_players = false;  // This is only what its heading says.
  // A wrong checksum is reported only after the games are read, since they may show exactly what is
  // wrong.
  std::optional<Error> fault = std::nullopt;
};

// Takes apart anything that `archive export` writes, or any other file of games. Throws if a backup
// in it is not whole.
std::vector<ExportPart> split_export(LineReader& lines);

// Returns the full export in the comments of the remaining lines, with no check that it is whole.
std::string full_export_in_comments(LineReader& lines);

// Returns the plain export within the output of `archive export --json`. For any other text it
// reads nothing and returns nothing.
std::optional<std::string> unwrap_json_export(LineReader& lines);

}  // namespace bulls
