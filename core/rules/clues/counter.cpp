#include "core/rules/clues/counter.hpp"

#include <algorithm>
#include <bit>

#include "core/rules/clues/memo.hpp"

namespace bulls {
namespace {

// Follows the graph of makeups, and chooses positions for each symbol on the way. What is left to
// count depends only on the node, the positions still free and the bulls still needed.
class Counter {
 public:
  Counter(const Constraints& constraints, const Makeups& makeups, Deadline deadline)
      : constraints_(constraints),
        makeups_(makeups),
        pacer_(deadline),
        steps_(makeups.order().size() + 1) {
    for (std::size_t i = makeups.order().size(); i-- > 0;) {
      SymbolStep& step = steps_[i];
      step = {makeups.order()[i], 0, steps_[i + 1].within_reach, steps_[i + 1].is_carefree};
      for (const std::size_t p : constraints.open) {
        const Lanes found = constraints.bulls_from[p][step.symbol];
        if (constraints.allows(p, step.symbol)) step.positions |= 1U << p;
        step.within_reach += found;
        step.is_carefree &= constraints.allows(p, step.symbol) && found == Lanes();
      }
    }
  }

  std::uint64_t count(Makeups::NodeId id, unsigned free, Lanes needed) {
    if (id == Makeups::dead_end) return 0;
    const Makeups::Node& node = makeups_.node(id);
    const SymbolStep& step = id == Makeups::goal ? steps_.back() : steps_[node.step];
    if (!step.within_reach.covers(needed)) return 0;
    if (step.is_carefree) return node.codes;
    const Memo::State state{needed, std::uint64_t{id} << max_length | free};
    if (const std::optional<std::uint64_t> known = memo_.find(state)) return *known;
    std::uint64_t sum = 0;
    for (const Makeups::Edge& edge : makeups_.edges_of(node))
      sum += place(step.symbol, edge.copies, free & step.positions, edge.next, free, needed);
    memo_.keep(state, sum, pacer_);
    return sum;
  }

 private:
  struct SymbolStep {
    Symbol symbol = 0;
    unsigned positions = 0;  // Where it may stand.
    // Of this symbol and all that follow: the bulls that they can give, and whether they may stand
    // anywhere and give none.
    Lanes within_reach = {};
    bool is_carefree = true;
  };

  std::uint64_t place(Symbol symbol, unsigned copies, unsigned choices, Makeups::NodeId next,
                      unsigned free, Lanes needed) {
    pacer_.step();
    if (copies == 0) return count(next, free, needed);
    std::uint64_t sum = 0;
    while (static_cast<unsigned>(std::popcount(choices)) >= copies) {
      const auto position = static_cast<std::size_t>(std::countr_zero(choices));
      choices &= choices - 1;
      const Lanes found = constraints_.bulls_from[position][symbol];
      if (needed.covers(found))
        sum += place(symbol, copies - 1, choices, next, free & ~(1U << position), needed - found);
    }
    return sum;
  }

  const Constraints& constraints_;
  const Makeups& makeups_;
  Pacer pacer_;
  std::vector<SymbolStep> steps_;
  Memo memo_;
};

}  // namespace

std::uint64_t count_arrangements(const Constraints& constraints, const Makeups& makeups,
                                 Deadline deadline) {
  unsigned free = 0;
  for (const std::size_t p : constraints.open) free |= 1U << p;
  return Counter(constraints, makeups, deadline).count(makeups.root(), free, constraints.bulls);
}

}  // namespace bulls
