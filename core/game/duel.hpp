#pragma once

#include "core/game/game.hpp"

namespace bulls {

inline bool is_between_friends(const Game& game) {
  return game.duel && game.duel->opponent == Opponent::friend_here;
}

// `game`, which has no turn yet, as a duel in which the opponent seeks `own_secret`.
Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed);

}  // namespace bulls
