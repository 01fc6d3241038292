#pragma once

#include "cmd/ui/console.hpp"
#include "core/game/daily.hpp"

namespace bulls::ui {

// "March 2026", and "Mo Tu We Th Fr Sa Su".
std::string name_of_month(std::chrono::year_month month);
std::string names_of_weekdays();

// The months of the numbers from `last` back to `first`, with how each day went.
void show_calendar(Console& console, const DailyGames& games, std::int64_t first, std::int64_t last,
                   Instant now);

}  // namespace bulls::ui
