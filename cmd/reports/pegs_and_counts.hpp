#pragma once

// Codes, and counts of codes, as a person reads them.

#include "cmd/ui/console.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/position.hpp"

namespace bulls::ui {

// The character that a peg carries: its symbol if the player chose the alphabet or there is no
// letter for it, and otherwise its letter in the player's language.
std::string face_of(const Notation& notation, Symbol symbol);

Look peg_look(const Notation& notation, Symbol symbol);

// As pegs on a terminal, if they are in play; otherwise as symbols.
Text styled_code(const Console& console, const Notation& notation, Code code);

// An item for each peg, with its name and the ways to type it; none if there are no pegs.
std::vector<Text> peg_legend(const Theme& theme, const Notation& notation);

// Under large rules a count may be an estimate: "216", "~31400", "3.7e15", "~7.2e14" or "?".
std::string count_in_brief(SecretCount count);
// "216 possible secrets"
Message possible_secrets_in_words(SecretCount count);
// "1 bull 2 cows", or "nothing". Colours are only counted.
std::string answer_in_brief(const Notation& notation, const Answer& answer);
// The same, but colours are spelled out, as in "GY..".
std::string answer_for_player(const Notation& notation, const Answer& answer);

}  // namespace bulls::ui
