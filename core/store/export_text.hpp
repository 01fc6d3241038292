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
  // One that has already been rid of those differences.
  void add_plain_line(std::string_view plain);
  [[nodiscard]] std::string last_line() const;
  // Whether `line` is that last line. Throws unless it has at least the right number of lines.
  [[nodiscard]] bool is_sealed_by(std::string_view line) const;

 private:
  std::size_t lines_ = 0;
  std::uint64_t checksum_ = 0;
};

std::string backup_heading(bool has_all_players);

// Empty if the full export holds no record.
std::string backup_as_comments(std::string_view full_export);

// One backup, or some other text with games in it. Its lines keep the numbers that they have in
// their file.
struct ExportPart {
  std::string game_files;  // Either text may be empty.
  std::string full_export;
  bool is_backup = false;
  bool has_all_players = false;  // As far as its heading says.
  // For a wrong checksum. It waits until the games are read, which may show just what is wrong.
  std::optional<Error> fault = std::nullopt;
};

// Takes apart anything that `archive export` writes, or any other file of games. Throws if a backup
// in it is not whole.
std::vector<ExportPart> split_export(LineReader& lines);

// What the comments among the rest of the lines hold, whole or not.
std::string full_export_in_comments(LineReader& lines);

// The plain export that `archive export --json` holds. Nothing, with nothing read, for other text.
std::optional<std::string> unwrap_json_export(LineReader& lines);

}  // namespace bulls
