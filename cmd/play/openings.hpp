// The ways in which `play` can come by its game.
#pragma once

#include <functional>
#include <string>

#include "cmd/options.hpp"
#include "core/game/game.hpp"

namespace bulls {

class Store;

struct Opening {
  SavedGame saved;  // A new game has no id yet.
  std::string notice = {};
};

// The store is null under --no-save, which only the ways that need none allow.
using Opener = std::function<Opening(ui::Console&, const Store*)>;

// Each reads and checks its own flags.
Opener new_game_opener(cli::Arguments& arguments);
Opener resume_opener(cli::Arguments& arguments);
Opener retry_opener(cli::Arguments& arguments);
Opener file_opener(cli::Arguments& arguments);
// Each call gives the next puzzle.
Opener puzzle_opener(cli::Arguments& arguments);

}  // namespace bulls
