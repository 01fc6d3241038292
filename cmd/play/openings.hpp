// The ways in which `play` can come by its game.
#pragma once

#include <functional>
#include <string>

#include "cmd/activities/practice.hpp"
#include "cmd/cli/options.hpp"
#include "core/game/game.hpp"

namespace bulls {

// Each reads and checks its own flags.
Opener new_game_opener(cli::Arguments& arguments);
Opener duel_opener(cli::Arguments& arguments);
Opener resume_opener(cli::Arguments& arguments);
Opener retry_opener(cli::Arguments& arguments);
Opener file_opener(cli::Arguments& arguments);
// Each call gives the next puzzle.
Opener puzzle_opener(cli::Arguments& arguments);

}  // namespace bulls
