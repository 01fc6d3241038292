#pragma once

#include <cstdint>

#include "cmd/ui/console.hpp"

namespace bulls {

// Lets the player move in a calendar from the day of `number`, and returns the number chosen.
std::optional<std::int64_t> choose_day(ui::Console& console, std::int64_t number);

}  // namespace bulls
