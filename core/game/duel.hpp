#pragma once

// The rules of a duel: how it starts, what limit each side sets the other, and who has won.

#include "core/game/game.hpp"

namespace bulls {

// `game`, which has no turn yet, as a duel in which the opponent seeks `own_secret`.
Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed);

// `terms`, with the turns from which the other side's lead leaves this one a last try.
GameTerms with_limits_of_duel(GameTerms terms, const Game& game, std::size_t side);
// For a duel that is over.
State result_of_duel(const Game& game, std::size_t side);

}  // namespace bulls
