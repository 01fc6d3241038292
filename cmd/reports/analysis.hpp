#pragma once

// An analysis, and the explanation of one of its moves, as a person reads them.

#include <span>

#include "cmd/ui/console.hpp"
#include "core/analysis/analysis.hpp"
#include "core/coach/explanation.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// "0.43 guesses"
Message in_guesses(double guesses);
// "+0.43"
std::string with_sign(double guesses);

// "mastermind, bulls only" or "Wordle". A screen that says this can be read back.
std::string rules_in_words(const RulesName& name);
// "normal", "easy", "hard" or "easy, hard".
std::string level_of(Level level, GuessPolicy policy);
// The same, and then the rule of a hard game unless it is candidates only, which is all that "hard"
// meant in 1.2. A screen that says this can be read back.
std::string level_and_rule_of(Level level, GuessPolicy policy);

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

// Empty if they are many, or the move has won.
Text secrets_left_after(const Console& console, const Notation& notation, const Move& move);

// In place of the sentences about an analysis that is not complete.
std::string too_little_time();

// "Turn 2, 5689: mistake. 1305 would have saved 0.43 guesses on average."
Text verdict_on(const Console& console, const Notation& notation, std::size_t number,
                const Move& move);

// The verdict and what the move did wrong, with no chart.
Text explanation_in_brief(const Console& console, const Notation& notation,
                          const Explanation& explanation);
// The verdict, the two splits side by side, and what the move did wrong.
Lines explanation_page(const Console& console, const Notation& notation,
                       const Explanation& explanation, std::size_t width);

}  // namespace bulls::ui
