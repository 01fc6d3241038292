#pragma once

// The reports of statistics over saved games.

#include <optional>

#include "cmd/cli/options.hpp"
#include "cmd/ui/console.hpp"
#include "core/game/daily.hpp"
#include "core/progress/history.hpp"
#include "core/solver/options.hpp"

namespace bulls {

// Charts that are shown together are given one `full_bar`, so that they can be compared.
void show_loss_by_turn(ui::Console& console, const LossByTurn& losses, double full_bar);

Outcome show_daily_statistics(ui::Console& console, DailyKind kind);

// A record for each rules and level, in each `period` if one is given. Otherwise a person also gets
// the trend and the commonest fault.
Outcome show_history(ui::Console& console, const Resources& resources,
                     const GameFilter& filter = {}, std::optional<Period> period = std::nullopt);

// For `analyze --all` on a terminal. With a `policy`, moves are graded as if the games had it.
// False if there is no finished game.
bool show_trends(ui::Console& console, const Resources& resources, std::optional<double> seconds,
                 std::optional<StatedPolicy> policy, const GameFilter& filter);

}  // namespace bulls
