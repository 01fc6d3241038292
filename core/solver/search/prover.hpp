#pragma once

#include "core/solver/search/incumbent.hpp"
#include "core/solver/search/look_ahead.hpp"
#include "core/solver/search/partition.hpp"

namespace bulls {

// The recursion of the branch and bound. `limit` is a total that is of no interest unless beaten.
// Every call may throw `DeadlinePassed`.
//
// `deepen` has an `Expansion` try each guess of a node. `evaluate` bounds the parts of one guess,
// first by the cheap means of `LookAheadBounds`, and at last by calling `deepen` on them.
class Prover {
 public:
  // A `shared_progress` is told of the totals that the first node reaches, and of the guesses
  // tried.
  Prover(Engine& engine, SearchWidth search_width, Deadline deadline,
         SharedProgress* shared_progress = nullptr)
      : engine_(engine),
        thresholds_(engine.thresholds),
        search_width_(search_width),
        deadline_(deadline),
        shared_progress_(shared_progress),
        look_ahead_(engine, search_width, deadline) {}

  // Nothing if no guess beats `limit`. Among equals it takes the first in an order that depends on
  // the set alone.
  std::optional<BestGuess> best_guess(Node& node, Total limit);

  // The total when `guess` comes first, or a lower bound that is at least `limit`.
  Total total_with(const Node& node, Code guess, Total limit);

 private:
  class Expansion;
  // Memory that one thread uses again for each guess that it tries in a node.
  struct ThreadScratch {
    Partition partition;
    std::vector<Node> parts;
  };

  // Makes the node's bound exact, or at least `limit`. Returns the guess if this call found it.
  std::optional<BestGuess> deepen(Node& node, Total limit, bool breaks_ties = false);
  // The total of the guess that leaves these `subsets`, or a lower bound that is at least `limit`.
  Total evaluate(const Node& node, std::span<const Subset> subsets, Total limit,
                 std::vector<Node>& parts);

  // These take a lower bound `sum` on a guess's total, raise the bounds of its `parts`, and return
  // the new sum. This one returns the exact total, or at least `impossible`.
  Total solve_all(std::span<Node> parts, Total sum);
  // Still only a lower bound, from the sizes of the parts that each next guess would leave.
  Total survey_all(std::span<Node> parts, Total sum, Total limit);
  // The exact total, or a lower bound that is at least `limit`.
  Total tighten(std::span<Node> parts, Total sum, Total limit);

  Engine& engine_;
  const Thresholds& thresholds_;
  SearchWidth search_width_;
  Deadline deadline_;
  SharedProgress* shared_progress_;
  LookAheadBounds look_ahead_;
};

}  // namespace bulls
