#pragma once

// Facts and steps, for programs and in plain words.

#include "cmd/ui/record.hpp"
#include "core/coach/deduction.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

Record fact_record(const Notation& notation, const Fact& fact);
// In JSON the turns are an array, and in a column `1,3`.
Record step_record(const Notation& notation, const Inference& step, Format format);

// "5, 6 and 8", each once. There must be some.
Message symbols_in_words(const Notation& notation, std::span<const Symbol> symbols);
// "5 and 6 are absent; 4 is in position 1"
Message facts_in_words(const Notation& notation, std::span<const Fact> facts);

// What the numbers of a step count.
enum class Numbered { turns, clues };

// "Turns 1 and 3 together show that 6 is absent." Steps in a row from the same turns share one.
Lines steps_in_words(const Notation& notation, std::span<const Inference> steps,
                     Numbered numbered = Numbered::turns);

}  // namespace bulls::ui
