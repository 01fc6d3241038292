#pragma once

// Reads games as people and other programs write them. docs/reading.md has the rules.

#include "core/game_file/game_builder.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// Visits each game as soon as it has ended. If anything is in doubt, or there is no game, it throws
// an error that quotes the line and names a way out.
void import_games(LineReader& lines, const ReadOptions& options, const GameVisitor& visit);

// Throws if the answers contradict each other, and says what would mend that. Without a deadline,
// its secrets are listed.
Position position_of(const RecordedGame& game, const LineReader& lines,
                     std::optional<Deadline> deadline);

}  // namespace bulls
