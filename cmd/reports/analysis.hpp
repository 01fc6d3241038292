#pragma once

// The analysis of a game, as a person reads it.

#include <span>

#include "cmd/ui/console.hpp"
#include "core/analysis/analysis.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// "0.43 guesses"
Message in_guesses(double guesses);
// "+0.43"
std::string with_sign(double guesses);

// "You took 5 guesses; perfect play takes 5.21 on average. Your choices cost..." There must be a
// move.
std::string analysis_in_brief(const Notation& notation, const Analysis& analysis,
                              const std::optional<std::string>& player = std::nullopt);
// For a win as quick as that `share` of a careful player's games. Empty if most of them are.
std::string rarity_in_words(double share);
// That a gamble came off, or that every move was the best. Empty if neither is so.
std::string praise_for(const Analysis& analysis);
// A table of the moves, then what they come to in plain words. They speak to the reader, unless
// they are to be about some other `player`.
void show_analysis(Console& console, const Notation& notation, const Analysis& analysis,
                   const std::optional<std::string>& player = std::nullopt);

// For a move that gives up some wins.
Text wins_in_words(const Console& console, const Notation& notation, const Move& move);
// Empty if they are many, or the move has won.
Text secrets_left_after(const Console& console, const Notation& notation, const Move& move);

// In place of the sentences about an analysis that is not complete.
std::string too_little_time();

}  // namespace bulls::ui
