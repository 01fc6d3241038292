#include "core/solver/search/prover.hpp"

#include <cassert>

#include "core/solver/search/bound_allocator.hpp"
#include "core/solver/search/expansion.hpp"

namespace bulls {

std::optional<BestGuess> Prover::best_guess(Node& node, Total limit) {
  look_ahead_.recall(node);
  if (node.bound.total >= limit) return std::nullopt;
  if (node.bound.exact) {
    if (const auto best = Expansion(*this, node, node.bound.total + 1, true).best_guess())
      return best;
    // A narrow search may have reached its total in an image of the set, in another order.
    assert(!search_width_.is_exhaustive());
  }
  return deepen(node, limit, true);
}

Total Prover::total_with(const Node& node, Code guess, Total limit) {
  ThreadScratch scratch;
  return evaluate(node, scratch.partition.split(SetScorer(node.set), guess), limit, scratch.parts);
}

std::optional<BestGuess> Prover::deepen(Node& node, Total limit, bool breaks_ties) {
  if (!node.key && look_ahead_.recall(node) && (node.bound.exact || node.bound.total >= limit))
    return std::nullopt;
  const auto start =
      engine_.checkpoint_log ? CheckpointLog::Clock::now() : CheckpointLog::Clock::time_point();
  const std::optional<BestGuess> best = Expansion(*this, node, limit, breaks_ties).best_guess();
  node.bound = best ? Bound{best->total, true} : Bound{std::max(limit, node.bound.total)};
  look_ahead_.remember(node);
  if (engine_.checkpoint_log && node.key)
    engine_.checkpoint_log->note(*node.key, node.bound, start);
  return best;
}

// The sum of the parts' bounds is a lower bound throughout. It is raised by ever dearer means
// until it reaches the limit or all the bounds are exact.
Total Prover::evaluate(const Node& node, std::span<const Subset> subsets, Total limit,
                       std::vector<Node>& parts) {
  const GuessesLeft left = node.left.after_one();
  Total sum = engine_.costs.of_first_guess(node.set.size(), node.left);
  parts.clear();
  for (const Subset& part : subsets) {
    const std::size_t reach = std::min(node.reach.ceiling(), part.size() + 1);
    const Total lower_bound = engine_.costs.lower_bound(part.size(), reach, left);
    sum += lower_bound;
    if (!engine_.costs.is_trivial(part.size(), left))
      parts.emplace_back(part, left, reach, lower_bound).depth = node.depth + 1;
  }
  if (sum < limit && !parts.empty()) sum = look_ahead_.by_reach(parts, sum, limit);
  if (sum >= limit) return sum;

  std::erase_if(parts, [](const Node& part) { return part.bound.exact; });
  std::sort(parts.begin(), parts.end(),
            [](const Node& a, const Node& b) { return a.set.size() > b.set.size(); });
  if (limit == impossible) return solve_all(parts, sum);
  sum = survey_all(parts, sum, limit);
  return sum < limit ? tighten(parts, sum, limit) : sum;
}

// Only a part that is impossible can save work, and the largest, which come first, are the
// likeliest.
Total Prover::solve_all(std::span<Node> parts, Total sum) {
  std::atomic<Total> total = sum;
  const auto solve = [&](std::size_t i) {
    if (total >= impossible) return;
    Node part = std::move(parts[i]);
    const Total before = part.bound.total;
    deepen(part, impossible);
    total += part.bound.total - before;
  };
  if (parts.size() > 1 && parts[1].set.size() >= thresholds_.smallest_shared) {
    engine_.workers.for_each(parts.size(), solve);
  } else {
    for (std::size_t i = 0; i < parts.size(); ++i) solve(i);
  }
  return total;
}

Total Prover::survey_all(std::span<Node> parts, Total sum, Total limit) {
  for (Node& part : parts) {
    if (sum >= limit || part.set.size() < thresholds_.smallest_surveyed) break;
    sum -= part.bound.total;
    if (!part.key) look_ahead_.recall(part);
    if (!part.bound.exact && sum + part.bound.total < limit) {
      look_ahead_.survey(part, limit - sum, GuessSurvey::Extent::least);
      look_ahead_.remember(part);
    }
    sum += part.bound.total;
  }
  return sum;
}

Total Prover::tighten(std::span<Node> parts, Total sum, Total limit) {
  BoundAllocator allocator(parts, deadline_);
  const auto is_open = [](const Node& part) { return !part.bound.exact; };
  while (sum < limit && std::any_of(parts.begin(), parts.end(), is_open)) {
    const std::vector<Total> plan = allocator.plan(limit - sum);
    // Small parts go first, so that the large ones are asked only once.
    for (std::size_t i = parts.size(); i-- > 0 && sum < limit;) {
      if (plan[i] == 0) continue;
      Node& part = parts[i];
      const Total wanted = part.bound.total + std::min(plan[i], limit - sum);
      sum -= part.bound.total;
      deepen(part, wanted);
      sum += part.bound.total;
      if (part.bound.total < wanted) break;
    }
  }
  return sum;
}

}  // namespace bulls
