#pragma once

#include "core/analysis/analysis.hpp"
#include "core/game/duel.hpp"

namespace bulls {

// The computer's next guess in a duel. It is given its terms and its own `turns`, so it cannot know
// the secret that it seeks.
Code computers_guess(Opponent opponent, const GameTerms& terms, std::span<const Turn> turns,
                     std::uint64_t seed, Analyst& analyst);

// Whether the winner's choices, more than the answers that they happened to get, made the
// difference. Both analyses are complete, and of the same number of moves.
bool is_won_by_skill(const Analysis& winner, const Analysis& loser);

}  // namespace bulls
