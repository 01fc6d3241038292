#pragma once

#include <functional>
#include <vector>

#include "core/rules/guess_counts.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

// The guess for every position that can arise from one, depth first, with each guess's answers in
// the order of `split`. The positions themselves follow from the guesses.
using Guesses = std::vector<Code>;

struct Strategy {
  Guesses guesses;
  bool exact = false;
  bool cut_short = false;
};

// Throws if no strategy keeps within the solver's `max_guesses`.
Strategy build_strategy(Solver& solver, const Position& start, Deadline deadline = {});

// The solver's best strategy that begins with `guess`.
Guesses build_strategy_from(Solver& solver, const Position& start, Code guess);

// One position of a strategy.
struct Step {
  std::span<const Turn> turns;  // From the start of the game.
  std::size_t depth;            // From the start of the strategy, which is 0.
  std::size_t secrets;
  Code guess;
  bool may_win;
};

// Visits the positions depth first. Throws if `guesses` is not a whole strategy.
void walk(Level level, const Position& start, const Guesses& guesses,
          const std::function<void(const Step&)>& visit);

// How many guesses each secret takes, counted from `start`.
GuessCounts count_guesses(Level level, const Position& start, const Guesses& guesses);

}  // namespace bulls
