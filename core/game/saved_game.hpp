#pragma once

// A game among others: its id, its revision, and which ones come first or are chosen.

#include "core/game/game.hpp"

namespace bulls {

// A game, and which writing of it this is. Revision 0 has not been stored.
struct SavedGame {
  Game game;
  std::int64_t revision = 0;
};

// An import can bring a second game for one day or challenge. A finished game stands before an
// unfinished one, a daily before a game from the archive, and then the one that ended first.
bool stands_before(const Game& a, const Game& b);

std::string game_id(std::uint64_t high_bits, std::uint64_t low_bits);
bool is_game_id(std::string_view text);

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
