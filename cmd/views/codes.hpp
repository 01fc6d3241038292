#pragma once

// Codes as a person reads them.

#include "cmd/ui/console.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// The character that a peg carries: its symbol if the player chose the alphabet or there is no
// letter for it, and otherwise its letter in the player's language.
std::string face_of(const Notation& notation, Symbol symbol);

Look peg_look(const Notation& notation, Symbol symbol);

// As pegs on a terminal, if they are in play; otherwise as symbols.
Text styled_code(const Console& console, const Notation& notation, Code code);

// An item for each peg, with its name and the ways to type it; none if there are no pegs.
std::vector<Text> peg_legend(const Theme& theme, const Notation& notation);

}  // namespace bulls::ui
