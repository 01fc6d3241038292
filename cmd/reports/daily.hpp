#pragma once

// Daily games as a person reads them: a calendar, and a result to share.

#include "cmd/ui/console.hpp"
#include "core/analysis/analysis.hpp"
#include "core/game/daily.hpp"

namespace bulls::ui {

// "March 2026", and "Mo Tu We Th Fr Sa Su".
std::string name_of_month(std::chrono::year_month month);
std::string names_of_weekdays();

// The months of the numbers from `last` back to `first`, with how each day went.
void show_calendar(Console& console, const DailyGames& games, std::int64_t first, std::int64_t last,
                   Instant now);

// "Daily number 12, 2024-01-12", and "Daily 12" for a panel.
Message title_of(Daily daily);
std::string short_title_of(Daily daily);
// "Daily number", "Daily Mastermind" or "Daily Wordle".
std::string name_of(DailyKind kind);
// A command such as `bulls daily`, with the flags that make it mean this kind.
std::string command_for(DailyKind kind, const std::string& command);

// A finished daily game, without a guess or the secret. `games` gives the streak that it made.
Lines share_text(const Console& console, const Game& game, const DailyGames& games,
                 const std::optional<Analysis>& analysis);
// "The next number comes in 8 h 12 min.", for whoever has just played `game`.
std::string next_number_in_words(const Game& game, Instant now);

}  // namespace bulls::ui
