#include "core/solver/search/bound_allocator.hpp"

#include <cmath>

namespace bulls {

// A step costs a refutation of every guess whose floor it passes, and a harder one of every guess
// passed before. The constants were fitted to counts of the work in proofs of several rules.
BoundAllocator::StepCosts::StepCosts(const Node& part, Total lack)
    : first_bound_(part.bound.total) {
  const auto size = static_cast<double>(part.set.size());
  if (part.survey && !part.bound.exact) {
    const GuessSurvey& survey = *part.survey;
    const Total steps = std::min(lack, static_cast<Total>(part.set.size()));
    const double harder = std::exp(20 / size);
    double cost = 0;
    Total floor = survey.least_floor();
    for (const double guesses :
         survey.histogram(std::min(survey.horizon(), first_bound_ + steps))) {
      cost = cost * harder + guesses * size * size;
      if (floor++ >= first_bound_) steps_.push_back(cost);
    }
    // Beyond the survey, the guesses grow in number about twice as fast as in difficulty.
    growth_ = harder * harder * harder;
  }
  if (steps_.empty()) steps_.push_back(20'000 * size);
}

double BoundAllocator::StepCosts::of_step_from(Total bound) {
  const auto step = static_cast<std::size_t>(bound - first_bound_);
  while (steps_.size() <= step) steps_.push_back(steps_.back() * growth_);
  return steps_[step];
}

BoundAllocator::BoundAllocator(std::span<const Node> parts, Total lack) : parts_(parts) {
  costs_.reserve(parts.size());
  for (const Node& part : parts) costs_.emplace_back(part, lack);
}

std::vector<Total> BoundAllocator::plan(Total lack) {
  std::vector<Total> allocator(parts_.size());
  using PricedStep = std::pair<double, std::size_t>;  // Its cost, and the part.
  std::vector<PricedStep> next;
  const auto offer = [&](std::size_t i) {
    next.emplace_back(costs_[i].of_step_from(parts_[i].bound.total + allocator[i]), i);
    std::push_heap(next.begin(), next.end(), std::greater<>());
  };
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (!parts_[i].bound.exact) offer(i);
  }
  for (; lack > 0 && !next.empty(); --lack) {
    std::pop_heap(next.begin(), next.end(), std::greater<>());
    const std::size_t cheapest = next.back().second;
    next.pop_back();
    ++allocator[cheapest];
    offer(cheapest);
  }
  return allocator;
}

}  // namespace bulls
