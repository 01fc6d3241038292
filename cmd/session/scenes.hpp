#pragma once

// A game as the live board shows it, while it is played and once it is over.

#include "cmd/board/ending_screen.hpp"
#include "cmd/session/view.hpp"

namespace bulls {

// With no note. Of the notebooks it has only that of the side to move.
live::BoardScene board_scene_of(const ViewContext& context);
// It refers to `context`, which must outlive it.
live::EndingScene ending_scene_of(const ViewContext& context);

}  // namespace bulls
