#pragma once

#include "cmd/session/session.hpp"

namespace bulls {

// Offers every way to play, again and again, until the player leaves.
Outcome run_menu(ui::Console& console, SessionOptions options);

}  // namespace bulls
