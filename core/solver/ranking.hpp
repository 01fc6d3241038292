#pragma once

#include <vector>

#include "core/solver/solver.hpp"

namespace bulls {

struct RankedGuess {
  Rating rating;
  std::size_t parts;
  std::size_t largest;
  double bits;
  double expected_size;        // The mean number of secrets left after it.
  std::optional<Total> total;  // For `optimal`, if there was time to find it.
};

struct Ranking {
  std::vector<RankedGuess> guesses;
  bool exact = false;
  bool cut_short = false;
};

// The `top` best guesses by the solver's method, best first.
Ranking rank_guesses(Solver& solver, const Position& position, std::size_t top, Deadline deadline);

}  // namespace bulls
