#pragma once

// A duel in words.

#include "core/analysis/analysis.hpp"
#include "core/game/duel.hpp"

namespace bulls::ui {

// "You" and "Computer", or the two friends. The name is safe to print.
std::string name_of_side(const Game& game, std::size_t side);
// "You won the duel."
std::string duel_outcome_in_words(const Game& game);
// Whether skill or luck decided it.
std::string duel_verdict(const Game& game, const Analysis& first, const Analysis& second);
// `score` is that of the first side.
std::string duel_score_in_words(const Game& game, const DuelScore& score);

}  // namespace bulls::ui
