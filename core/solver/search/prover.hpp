#pragma once

#include "core/solver/search/incumbent.hpp"
#include "core/solver/search/look_ahead.hpp"
#include "core/solver/search/partition.hpp"

namespace bulls {

// The recursion of the branch and bound. `limit` is a total that is of no interest unless beaten.
// Every call may throw `DeadlinePassed`.
class Prover {
 public:
  // A `scoreboard` is told of the totals that the first node reaches, and of the guesses tried.
  Prover(Engine& engine, Breadth breadth, Deadline deadline, Scoreboard* scoreboard = nullptr)
      : engine_(engine),
        thresholds_(engine.thresholds),
        breadth_(breadth),
        deadline_(deadline),
        scoreboard_(scoreboard),
        look_ahead_(engine, breadth, deadline) {}

  // Among equals it takes the first in an order that depends on the set alone.
  std::optional<BestGuess> best_guess(Node& node, Total limit);

  // The total when `guess` comes first, or a lower bound that is at least `limit`.
  Total total_with(const Node& node, Code guess, Total limit);

 private:
  class Expansion;
  // Memory that one thread uses again for each guess that it tries in a node.
  struct Bench {
    Partition partition;
    std::vector<Node> parts;
  };

  std::optional<BestGuess> deepen(Node& node, Total limit, bool breaks_ties = false);
  Total evaluate(const Node& node, std::span<const Subset> subsets, Total limit,
                 std::vector<Node>& parts);
  Total solve_all(std::span<Node> parts, Total sum);
  Total survey_all(std::span<Node> parts, Total sum, Total limit);
  Total tighten(std::span<Node> parts, Total sum, Total limit);

  Engine& engine_;
  const Thresholds& thresholds_;
  Breadth breadth_;
  Deadline deadline_;
  Scoreboard* scoreboard_;
  LookAheadBounds look_ahead_;
};

}  // namespace bulls
