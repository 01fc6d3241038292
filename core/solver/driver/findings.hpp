#pragma once

#include "core/solver/driver/growth.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

// The bounds found so far for one position, and the guesses that reach the upper one. The engine's
// scoreboard follows them.
class Findings {
 public:
  Findings(Engine& engine, const Position& start, GuessesLeft left, Total floor);

  void raise_lower(Total bound);
  // Of two with one total the later stands, since it comes from the wider search.
  void offer(Guesses guesses, std::optional<Total> total);
  // These count the total, and pass over a strategy that needs too many guesses.
  void offer_strategy(Guesses guesses);
  void offer_growth(Growth growth);

  const Position& position;
  Strategy best;
  std::vector<Code> favourites;  // For a search that cannot try every guess.

 private:
  Engine& engine_;
  GuessesLeft left_;
};

}  // namespace bulls
