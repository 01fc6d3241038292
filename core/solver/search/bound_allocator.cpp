#include "core/solver/search/bound_allocator.hpp"

#include <cmath>

namespace bulls {

// The constants here were fitted to the times of proofs under several rules. In a larger part a
// step is less of the way to the exact total, and under short codes that way is far longer.
BoundAllocator::StepCosts::StepCosts(Node& part, const Rules& rules)
    : part_(&part),
      is_surveyed_(part.survey != nullptr),
      first_bound_(is_surveyed_ ? part.survey->least_bound() : part.bound.total),
      growth_(std::exp(10 / static_cast<double>(part.size()) + (rules.length > 3 ? 0.025 : 0))) {}

double BoundAllocator::StepCosts::of_step_from(Total bound) {
  const auto step = static_cast<std::size_t>(bound - first_bound_);
  while (steps_.size() <= step) steps_.push_back(of_next_step());
  return steps_[step];
}

// A step costs a refutation of every guess whose lower bound it passes, and a harder one of every
// guess passed before. The unit is the first refutation of one guess.
double BoundAllocator::StepCosts::of_next_step() {
  if (!is_surveyed_)
    return steps_.empty() ? 30 * static_cast<double>(part_->size()) : 2 * steps_.back();

  Survey& survey = *part_->survey;
  const Total lower_bound = first_bound_ + static_cast<Total>(steps_.size());
  const double last = steps_.empty() ? 0 : steps_.back();
  // The search would read these guesses anyway, if it took the step.
  survey.widen(lower_bound + 1);
  if (lower_bound < survey.horizon() && steps_.size() < part_->size())
    return last * growth_ + static_cast<double>(survey.guesses_with_bound(lower_bound));
  // Beyond the survey, the guesses grow in number about twice as fast as in difficulty.
  return std::max(last * growth_ * growth_ * growth_, 1.0);
}

BoundAllocator::BoundAllocator(const Nodes& parts, const Rules& rules) : parts_(parts) {
  costs_.reserve(parts.size());
  for (const auto& part : parts) costs_.emplace_back(*part, rules);
}

std::vector<Total> BoundAllocator::plan(Total shortfall) {
  std::vector<Total> steps(parts_.size());
  using PricedStep = std::pair<double, std::size_t>;  // Its cost, and the part.
  std::vector<PricedStep> next;
  const auto offer = [&](std::size_t i) {
    next.emplace_back(costs_[i].of_step_from(parts_[i]->bound.total + steps[i]), i);
    std::push_heap(next.begin(), next.end(), std::greater<>());
  };
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (!parts_[i]->bound.exact) offer(i);
  }
  for (; shortfall > 0 && !next.empty(); --shortfall) {
    std::pop_heap(next.begin(), next.end(), std::greater<>());
    const std::size_t cheapest = next.back().second;
    next.pop_back();
    ++steps[cheapest];
    if (shortfall > 1) offer(cheapest);
  }
  return steps;
}

}  // namespace bulls
