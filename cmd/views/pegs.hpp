#pragma once

// Codes as a person reads them.

#include "cmd/ui/console.hpp"
#include "cmd/ui/grid.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// The character that a peg carries: its symbol if the player chose the alphabet or there is no
// letter for it, and otherwise its letter in the player's language.
std::string face_of(const Notation& notation, Symbol symbol);

Look peg_look(const Notation& notation, Symbol symbol);

// One peg: three columns wide if it has colour and codes are short, and otherwise one.
std::string peg(const Console& console, const Notation& notation, Symbol symbol);

// As pegs on a terminal, if they are in play; otherwise as symbols.
std::string code_for_people(const Console& console, const Notation& notation, Code code);

// An item for each peg, with its name and the ways to type it; none if there are no pegs.
std::vector<std::string> peg_legend(const Console& console, const Notation& notation);

}  // namespace bulls::ui
