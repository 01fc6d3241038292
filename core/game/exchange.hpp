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

// Throws if the key is there but is no list of turns.
HelpedTurns helped_turns_in(const RecordedGame& recorded, const LineReader& lines);

}  // namespace bulls
