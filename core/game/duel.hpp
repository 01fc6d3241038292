#pragma once

// The rules of a duel: how it starts, what limit each side sets the other, who has won, and the
// score.

#include "core/game/game.hpp"

namespace bulls {

// `game`, which has no turn yet, as a duel in which the opponent seeks `own_secret`.
Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed);

// `terms`, with the turns from which the other side's lead leaves this one a last try.
GameTerms with_limits_of_duel(GameTerms terms, const Game& game, std::size_t side);
// For a duel that is over.
State result_of_duel(const Game& game, std::size_t side);

// The results of some duels, for one of their sides.
struct DuelScore {
  std::size_t won = 0;
  std::size_t drawn = 0;
  std::size_t lost = 0;

  void add(State result) {
    ++(result == State::won ? won : (result == State::drawn ? drawn : lost));
  }
};

// For the first side of `game`, over those of the finished `duels` that the same two played.
// Friends are known by their names, whichever of them began.
DuelScore score_between_sides_of(const Game& game, std::span<const Game> duels);

}  // namespace bulls
