#pragma once

#include "core/solver/driver/growth.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

// The bounds found so far for one position, and the guesses that reach the upper one. They are
// also passed on to the engine's `shared_progress`.
class Findings {
 public:
  // A total that is not under `limit` is passed over.
  Findings(Engine& engine, const Position& start, GuessesLeft left, Total lower_bound, Total limit);

  void raise_lower(Total bound);
  // Of two with one total the later stands, since it comes from the wider search.
  void offer(Guesses guesses, std::optional<Total> total);
  // These count the total, and pass over a strategy that needs too many guesses.
  void offer_strategy(Guesses guesses);
  void offer_growth(Growth growth);

  const Position& position;
  Strategy best{{0, std::nullopt, Stop::out_of_time}, {}};
  std::vector<Code> good_guesses;  // For a search that cannot try every guess.

 private:
  Engine& engine_;
  GuessesLeft left_;
  Total limit_;
};

}  // namespace bulls
