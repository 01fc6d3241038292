#pragma once

#include <functional>
#include <vector>

#include "core/rules/guess_counts.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// The guess for every position that can arise from one, depth first, with each guess's answers in
// the order of `split`. The positions themselves follow from the guesses.
using Guesses = std::vector<Code>;

// One position of a strategy.
struct Step {
  std::span<const Turn> turns;  // From the start of the game.
  std::size_t depth;            // From the start of the strategy, which is 0.
  std::size_t secrets;
  Code guess;
  bool may_win;
};

// Visits the positions depth first. Throws if `guesses` is not a whole strategy.
void walk(AnswerKind answer_kind, const Position& start, const Guesses& guesses,
          const std::function<void(const Step&)>& visit);

// How many guesses each secret takes, counted from `start`; none if that is already won.
GuessCounts count_guesses(AnswerKind answer_kind, const Position& start, const Guesses& guesses);

}  // namespace bulls
