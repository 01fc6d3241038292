#pragma once

// Facts and steps, for programs and in plain words.

#include "cmd/ui/console.hpp"
#include "core/coach/deduction.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// A peg's colour, or else the character.
Message symbol_name(const Notation& notation, Symbol symbol);
// "1, 2 and 3". There must be some.
Message listed(std::vector<Message> items);
// "5, 6 and 8", each once. There must be some.
Message symbols_in_words(const Notation& notation, std::span<const Symbol> symbols);
// "5 and 6 are absent; 4 is in position 1"
Message facts_in_words(const Notation& notation, std::span<const Fact> facts);

// What the numbers of a step count.
enum class Numbered { turns, clues };

}  // namespace bulls::ui
