// A player's progress, as a person reads it.
#pragma once

#include "cmd/ui/console.hpp"
#include "core/progress/history.hpp"

namespace bulls::ui {

void show_loss_by_turn(Console& console, const LossByTurn& losses);
// These need a form with some losses.
void show_trend(Console& console, const PlayerRecord& form);
// The loss of each turn, and the commonest fault.
void show_weak_points(Console& console, const PlayerRecord& form);

}  // namespace bulls::ui
