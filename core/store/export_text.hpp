#pragma once

// The text of a plain export: game files, and then comment lines that hold a full export of all
// that game files cannot say. Those are in hexadecimal, so that no reader of game files can take
// any of it for a key or a code.

#include <string>

#include "core/support/line_reader.hpp"

namespace bulls {

// Empty if the full export holds no record.
std::string backup_as_comments(std::string_view full_export);

// Anything that `archive export` writes, or any other file of games, taken apart.
struct ExportText {
  std::string game_files;   // With its comments, so that each line keeps its number.
  std::string full_export;  // Either may be empty.
};

ExportText split_export(LineReader& lines);

// The plain export that `archive export --json` holds. Nothing, with nothing read, for other text.
std::optional<std::string> unwrap_json_export(LineReader& lines);

}  // namespace bulls
