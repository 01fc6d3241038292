#pragma once

// Saved games as game files, for export and import.

#include "core/game/game.hpp"
#include "core/reading/recorded_game.hpp"

namespace bulls {

std::string game_row(const Notation& notation, const Turn& turn);

// A finished game, with all that an import needs.
std::string export_game(const Game& game);

// The finished game that a file tells. Its id is empty if the file gives none, and its times are
// `now` if the file gives none. Throws, with the line, if anything in it is wrong or at odds.
Game import_game(const RecordedGame& recorded, const LineReader& lines, Instant now);

// A game with the rules, level and tries that a file tells, but no secret or turn yet.
Game setting_of(const RecordedGame& recorded, const LineReader& lines, Mode mode);

// Throws if one of its keys has a bad value.
Assistance assistance_in(const RecordedGame& recorded, const LineReader& lines);

}  // namespace bulls
