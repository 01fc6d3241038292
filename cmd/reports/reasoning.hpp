#pragma once

// Facts and arguments as sentences that a person can check against the board.

#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/coach/deduction.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// What the numbers of a step count.
enum class Numbered { turns, clues };

struct ArgumentWriter {
  const Notation& notation;
  std::span<const Turn> turns;
  Numbered numbered = Numbered::turns;
  // A supposition that takes more links than this is only summed up.
  std::size_t longest_refutation = std::numeric_limits<std::size_t>::max();

  // A sentence for each step. Steps in a row with one and the same argument share theirs.
  [[nodiscard]] std::vector<std::string> sentences(std::span<const Inference> steps) const;

  // What a nudge says before it gives the whole sentence.
  [[nodiscard]] std::string where_to_look(const Inference& step) const;
  [[nodiscard]] std::string question(const Inference& step) const;
};

// The symbols that an argument speaks of, but for that of its conclusion.
std::vector<Symbol> symbols_in(const Argument& argument);

// "5, 6 and 8", each once. There must be some.
Message symbols_in_words(const Notation& notation, std::span<const Symbol> symbols);
// "5 and 6 are absent; 4 is in position 1"
Message facts_in_words(const Notation& notation, std::span<const Fact> facts);

}  // namespace bulls::ui
