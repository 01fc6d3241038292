#pragma once

// Saved games as game files, for export and import.

#include "core/game/game.hpp"
#include "core/game_file/recorded_game.hpp"

namespace bulls {

// Writes a finished game as a game file, with all that an import needs.
std::string export_game(const Game& game);

// Makes the finished game that a file describes. Its id is empty if the file gives none, and its
// times are `now` if the file gives none. Throws, with the line, if anything in it is wrong or
// contradicts the rest.
Game import_game(const RecordedGame& recorded, const LineReader& lines, Instant now);

// These throw if one of their keys has a bad value.
GameTerms terms_in_force(const RecordedGame& recorded, const LineReader& lines);
Assistance assistance_in(const RecordedGame& recorded, const LineReader& lines);

}  // namespace bulls
