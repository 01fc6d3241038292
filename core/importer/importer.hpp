#pragma once

// Reads games as people and other programs write them. docs/reading.md has the rules.

#include "core/game_file/game_builder.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// Visits each game as soon as it has ended. If anything is in doubt, or there is no game, it throws
// an error that quotes the line and suggests a remedy.
void import_games(LineReader& lines, const ReadOptions& options, const GameVisitor& visit);

// Makes the position after the game's turns. Without a deadline, all its secrets are listed. If the
// answers contradict each other, it throws an error that suggests a remedy.
Position position_of(const RecordedGame& game, const LineReader& lines,
                     std::optional<Deadline> deadline);

}  // namespace bulls
