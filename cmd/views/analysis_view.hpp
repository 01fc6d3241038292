#pragma once

// An analysis as a person reads it.

#include <span>

#include "cmd/ui/console.hpp"
#include "core/analysis/analysis.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// "0.43 guesses"
Message in_guesses(double guesses);
// For a move that gives up some wins.
Text wins_in_words(const Console& console, const Notation& notation, const Move& move);

// "normal", "easy", "hard" or "easy, hard".
std::string level_of(Level level, GuessPolicy policy);

// "You took 5 guesses; perfect play takes 5.21 on average. Your choices cost..." There must be a
// move.
std::string analysis_in_brief(const Notation& notation, const Analysis& analysis,
                              const std::optional<std::string>& player = std::nullopt);
// A table of the moves, then what they come to in plain words. They speak to the reader, unless
// they are to be about some other `player`.
void show_analysis(Console& console, const Notation& notation, const Analysis& analysis,
                   const std::optional<std::string>& player = std::nullopt);

// In place of the sentences about an analysis that is not complete.
std::string too_little_time();

}  // namespace bulls::ui
