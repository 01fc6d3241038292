#pragma once

#include <vector>

#include "core/solver/search/node.hpp"

namespace bulls {

// Shares out among the parts of a guess what the sum of their bounds lacks. Each step by which a
// bound is raised costs more than the last, so it takes the cheapest steps of all the parts. The
// costs are guesswork; no proof depends on them.
class BoundAllocator {
 public:
  // No later call may lack more.
  BoundAllocator(std::span<const Node> parts, Total lack);

  // By how much to raise each part, as they stand now. All 0 once every part is exact.
  std::vector<Total> plan(Total lack);

 private:
  // What each step from one part's first bound costs.
  class StepCosts {
   public:
    StepCosts(const Node& part, Total lack);
    double of_step_from(Total bound);

   private:
    Total first_bound_;
    double growth_ = 2;
    std::vector<double> steps_;
  };

  std::span<const Node> parts_;
  std::vector<StepCosts> costs_;
};

}  // namespace bulls
