#pragma once

// The rules and the level of a game, in words.

#include "core/rules/game_terms.hpp"
#include "core/rules/named_rules.hpp"

namespace bulls::ui {

// "mastermind, bulls only" or "Wordle". A screen that says this can be read back.
std::string rules_in_words(const RulesName& name);
// "normal", "easy", "hard" or "easy, hard".
std::string level_of(Level level, GuessPolicy policy);
// The same, and then the rule of a hard game unless it is candidates only, which is all that "hard"
// meant in 1.2. A screen that says this can be read back.
std::string level_and_rule_of(Level level, GuessPolicy policy);

}  // namespace bulls::ui
