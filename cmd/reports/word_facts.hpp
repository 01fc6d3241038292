#pragma once

// A position of a word game with colours, as its player thinks of it.

#include "cmd/ui/text.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/position.hpp"

namespace bulls::ui {

// What the colours say, then the pattern, and then the words that are left.
Lines word_facts(const Notation& notation, const Position& position, std::size_t width);

}  // namespace bulls::ui
