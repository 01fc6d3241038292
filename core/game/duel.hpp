#pragma once

#include "core/game/game.hpp"

namespace bulls {

// For the first side.
enum class DuelOutcome { won, lost, drawn };
inline constexpr std::array<std::string_view, 3> duel_outcome_names{"won", "lost", "drawn"};

// Nothing unless `game` is a duel that is over.
std::optional<DuelOutcome> duel_outcome_of(const Game& game);

inline bool is_between_friends(const Game& game) {
  return game.duel && game.duel->opponent == Opponent::friend_here;
}

// `game`, which has no turn yet, as a duel in which the opponent seeks `own_secret`.
Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed);

}  // namespace bulls
