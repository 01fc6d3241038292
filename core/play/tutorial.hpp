#pragma once

// A first game, in which each step teaches one thing.

#include "core/game/game.hpp"

namespace bulls {

Game tutorial_game();

// What to do next. It follows from the game alone, so the player may wander off and come back.
// With `has_keys`, the notebook is worked by keys; otherwise by commands.
Message next_lesson(const Game& game, bool has_keys);

}  // namespace bulls
