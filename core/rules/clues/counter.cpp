#include "core/rules/clues/counter.hpp"

#include <algorithm>
#include <bit>

#include "core/rules/clues/memo.hpp"

namespace bulls {
namespace {

// Follows the graph of multisets, and chooses positions for each symbol on the way. What is left to
// count depends only on the node, the positions still free and the bulls still needed.
class Counter {
 public:
  Counter(const Constraints& constraints, const MultisetGraph& multisets, Deadline deadline)
      : constraints_(constraints),
        multisets_(multisets),
        deadline_checker_(deadline),
        steps_(multisets.order().size() + 1) {
    for (std::size_t i = multisets.order().size(); i-- > 0;) {
      SymbolStep& step = steps_[i];
      step = {multisets.order()[i], 0, steps_[i + 1].within_reach, steps_[i + 1].is_carefree};
      for (const std::size_t p : constraints.open) {
        const PackedCounts found = constraints.bulls_from[p][step.symbol];
        if (constraints.allows(p, step.symbol)) step.positions |= 1U << p;
        step.within_reach += found;
        step.is_carefree &= constraints.allows(p, step.symbol) && found == PackedCounts();
      }
    }
  }

  std::uint64_t count(MultisetGraph::NodeId id, unsigned free, PackedCounts needed) {
    if (id == MultisetGraph::dead_end) return 0;
    const MultisetGraph::Node& node = multisets_.node(id);
    const SymbolStep& step = id == MultisetGraph::goal ? steps_.back() : steps_[node.step];
    if (!step.within_reach.covers(needed)) return 0;
    if (step.is_carefree) return node.codes;
    const Memo::State state{needed, std::uint64_t{id} << max_length | free};
    if (const std::optional<std::uint64_t> known = memo_.find(state)) return *known;
    std::uint64_t sum = 0;
    for (const MultisetGraph::Edge& edge : multisets_.edges_of(node))
      sum += place(step.symbol, edge.copies, free & step.positions, edge.next, free, needed);
    memo_.keep(state, sum, deadline_checker_);
    return sum;
  }

 private:
  struct SymbolStep {
    Symbol symbol = 0;
    unsigned positions = 0;  // Where it may stand.
    // Of this symbol and all that follow: the bulls that they can give, and whether they may stand
    // anywhere and give none.
    PackedCounts within_reach = {};
    bool is_carefree = true;
  };

  std::uint64_t place(Symbol symbol, unsigned copies, unsigned choices, MultisetGraph::NodeId next,
                      unsigned free, PackedCounts needed) {
    deadline_checker_.step();
    if (copies == 0) return count(next, free, needed);
    std::uint64_t sum = 0;
    while (static_cast<unsigned>(std::popcount(choices)) >= copies) {
      const auto position = static_cast<std::size_t>(std::countr_zero(choices));
      choices &= choices - 1;
      const PackedCounts found = constraints_.bulls_from[position][symbol];
      if (needed.covers(found))
        sum += place(symbol, copies - 1, choices, next, free & ~(1U << position), needed - found);
    }
    return sum;
  }

  const Constraints& constraints_;
  const MultisetGraph& multisets_;
  DeadlineChecker deadline_checker_;
  std::vector<SymbolStep> steps_;
  Memo memo_;
};

}  // namespace

std::uint64_t count_arrangements(const Constraints& constraints, const MultisetGraph& multisets,
                                 Deadline deadline) {
  unsigned free = 0;
  for (const std::size_t p : constraints.open) free |= 1U << p;
  return Counter(constraints, multisets, deadline).count(multisets.root(), free, constraints.bulls);
}

}  // namespace bulls
