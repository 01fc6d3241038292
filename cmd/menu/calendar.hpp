#pragma once

#include <cstdint>

#include "cmd/ui/console.hpp"
#include "core/game/daily.hpp"

namespace bulls {

// Lets the player move in a calendar from the day of `start`, and returns the number chosen.
std::optional<std::int64_t> choose_day(ui::Console& console, Daily start);

}  // namespace bulls
