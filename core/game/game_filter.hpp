#pragma once

#include "core/game/game.hpp"

namespace bulls {

// Chooses among saved games. Both days are included.
struct GameFilter {
  std::optional<Day> since = std::nullopt;
  std::optional<Day> until = std::nullopt;
  std::optional<Mode> mode = std::nullopt;

  [[nodiscard]] bool keeps_all() const { return !since && !until && !mode; }
  [[nodiscard]] bool keeps(const Game& game) const {
    const Day day = game.date();
    return day >= since.value_or(day) && day <= until.value_or(day) &&
           game.mode == mode.value_or(game.mode);
  }
};

}  // namespace bulls
