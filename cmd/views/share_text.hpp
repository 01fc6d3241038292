#pragma once

#include "cmd/ui/console.hpp"
#include "core/game/daily.hpp"

namespace bulls::ui {

// A finished daily game, without a guess or the secret. `games` gives the streak that it made.
Lines share_text(const Console& console, const Game& game, const DailyGames& games);
// "The next number comes in 8 h 12 min.", for whoever has just played `game`.
std::string time_to_next_number(const Game& game, Instant now);

}  // namespace bulls::ui
