#pragma once

#include "core/game_file/game_builder.hpp"

namespace bulls {

// Gives each line to the reader for its layout. It throws `LineError`, whose line is 0 for a fault
// of the whole file.
void read_any_layout(LineReader& lines, const ReadOptions& options, const GameVisitor& visit);

}  // namespace bulls
