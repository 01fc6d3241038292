#pragma once

#include <vector>

#include "core/solver/search/node.hpp"

namespace bulls {

// A guess is refuted once the sum of its parts' bounds reaches the limit. This shares out the
// shortfall among the parts. Each step of one by which a bound is raised costs more than the last,
// so it takes the cheapest steps of all the parts. The costs are estimates, and no proof depends on
// them.
class BoundAllocator {
 public:
  // It widens the surveys of `parts` to price their steps.
  BoundAllocator(const Nodes& parts, const Rules& rules);

  // By how much to raise each part, as they stand now. All 0 once every part is exact.
  std::vector<Total> plan(Total shortfall);

 private:
  // What each step of one part's bound costs.
  class StepCosts {
   public:
    StepCosts(Node& part, const Rules& rules);
    double of_step_from(Total bound);

   private:
    double of_next_step();

    Node* part_;
    bool is_surveyed_;
    Total first_bound_;

    double growth_;  // The factor by which each step makes a guess harder to refute.
    std::vector<double> steps_;
  };

  const Nodes& parts_;
  std::vector<StepCosts> costs_;
};

}  // namespace bulls
