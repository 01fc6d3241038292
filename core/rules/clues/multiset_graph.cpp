#include "core/rules/clues/multiset_graph.hpp"

#include <algorithm>

#include "core/rules/clues/memo.hpp"

namespace bulls {
namespace {

constexpr auto ways_to_choose = [] {
  std::array<std::array<std::uint64_t, max_length + 1>, max_length + 1> ways{};
  for (std::size_t n = 0; n <= max_length; ++n) {
    ways[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
  }
  return ways;
}();

// A turn whose symbols are all decided prunes the most, so the turn with fewest left goes next.
std::vector<Symbol> order_of_symbols(const Constraints& constraints) {
  std::vector<Symbol> rest;
  for (Symbol symbol = 0; symbol < constraints.rules.symbols; ++symbol)
    if (constraints.most[symbol] > 0) rest.push_back(symbol);
  auto undecided = rest.begin();
  while (true) {
    std::size_t best_lane = PackedCounts::count;
    auto fewest = static_cast<std::ptrdiff_t>(max_symbols);
    const auto is_in = [&](std::size_t lane) {
      return [&, lane](Symbol symbol) { return constraints.common_from[symbol][1][lane] > 0; };
    };
    for (std::size_t lane = 0; lane < PackedCounts::count; ++lane) {
      const std::ptrdiff_t left = std::count_if(undecided, rest.end(), is_in(lane));
      if (left > 0 && left < fewest) std::tie(fewest, best_lane) = std::pair(left, lane);
    }
    if (best_lane == PackedCounts::count) break;
    undecided = std::stable_partition(undecided, rest.end(), is_in(best_lane));
  }
  std::stable_partition(undecided, rest.end(), [&](Symbol symbol) {
    return std::any_of(constraints.open.begin(), constraints.open.end(),
                       [&](std::size_t p) { return !constraints.allows(p, symbol); });
  });
  return rest;
}

}  // namespace

class MultisetGraph::Builder {
 public:
  Builder(MultisetGraph& graph, const Constraints& constraints, Deadline deadline)
      : graph_(graph),
        constraints_(constraints),
        deadline_checker_(deadline),
        outlook_(graph.order_.size() + 1) {
    std::array<std::size_t, PackedCounts::count> within_reach{};
    for (std::size_t step = graph.order_.size(); step-- > 0;) {
      const Symbol symbol = graph.order_[step];
      Outlook& outlook = outlook_[step];
      outlook.least = outlook_[step + 1].least + constraints.least[symbol];
      outlook.most = outlook_[step + 1].most + constraints.most[symbol];
      for (std::size_t lane = 0; lane < PackedCounts::count; ++lane) {
        within_reach[lane] += constraints.common_from[symbol][constraints.most[symbol]][lane];
        for (std::size_t room = 0; room <= max_length; ++room)
          outlook.common[room].add(lane, std::min(room, within_reach[lane]));
      }
    }
  }

  // For `room` more symbols, from `step` on, that add `needed` to the turns.
  NodeId build(std::size_t step, std::size_t room, PackedCounts needed) {
    const Outlook& outlook = outlook_[step];
    if (room < outlook.least || room > outlook.most || !outlook.common[room].covers(needed))
      return dead_end;
    if (room == 0) return goal;
    deadline_checker_.step();
    // A state with little room is quicker to search again than to look up.
    const bool is_kept = room > 2 || needed == PackedCounts();
    const Memo::State state{needed, step * (max_length + 1) + room};
    if (const auto known = is_kept ? memo_.find(state) : std::nullopt)
      return static_cast<NodeId>(*known);

    const Symbol symbol = graph_.order_[step];
    std::array<Edge, max_length + 1> edges;
    std::size_t count = 0;
    for (std::size_t copies = constraints_.least[symbol];
         copies <= std::min(room, constraints_.most[symbol]); ++copies) {
      const PackedCounts found = constraints_.common_from[symbol][copies];
      if (!needed.covers(found)) break;
      const NodeId next = build(step + 1, room - copies, needed - found);
      if (next != dead_end)
        edges[count++] = {ways_to_choose[room][copies] * graph_.nodes_[next].codes, next,
                          static_cast<std::uint32_t>(copies)};
    }
    const NodeId id = node_with(std::span(edges).first(count), step);
    if (is_kept) memo_.keep(state, id, deadline_checker_);
    return id;
  }

 private:
  // What the symbols from some step on can give.
  struct Outlook {
    std::size_t least = 0;
    std::size_t most = 0;
    std::array<PackedCounts, max_length + 1> common{};  // At most, by the room that they have.
  };

  NodeId node_with(std::span<const Edge> edges, std::size_t step) {
    if (edges.empty()) return dead_end;
    if (edges.size() == 1 && edges[0].copies == 0) return edges[0].next;
    Node node{0, static_cast<std::uint32_t>(graph_.edges_.size()),
              static_cast<std::uint8_t>(edges.size()), static_cast<std::uint8_t>(step)};
    for (const Edge& edge : edges) node.codes += edge.codes;
    graph_.edges_.insert(graph_.edges_.end(), edges.begin(), edges.end());
    graph_.nodes_.push_back(node);
    return static_cast<NodeId>(graph_.nodes_.size() - 1);
  }

  MultisetGraph& graph_;
  const Constraints& constraints_;
  DeadlineChecker deadline_checker_;
  std::vector<Outlook> outlook_;
  Memo memo_;
};

MultisetGraph::MultisetGraph(const Constraints& constraints, Deadline deadline) {
  if (constraints.is_void) return;
  order_ = order_of_symbols(constraints);
  root_ =
      Builder(*this, constraints, deadline).build(0, constraints.open.size(), constraints.common);
}

Multiset MultisetGraph::at(std::uint64_t number) const {
  Multiset multiset{};
  auto* end = multiset.begin();
  for (NodeId id = root_; id != goal;) {
    const Edge* edge = edges_of(nodes_[id]).data();
    for (; number >= edge->codes; ++edge) number -= edge->codes;
    end = std::fill_n(end, edge->copies, order_[nodes_[id].step]);
    id = edge->next;
    if (edge->copies > 0) number %= nodes_[id].codes;
  }
  return multiset;
}

bool MultisetGraph::for_each(const std::function<bool(const Multiset&)>& visit) const {
  Multiset multiset{};
  return walk(root_, multiset, 0, visit);
}

bool MultisetGraph::walk(NodeId id, Multiset& multiset, std::size_t size,
                         const std::function<bool(const Multiset&)>& visit) const {
  if (id == goal) return visit(multiset);
  for (const Edge& edge : edges_of(nodes_[id])) {
    std::fill_n(multiset.begin() + static_cast<std::ptrdiff_t>(size), edge.copies,
                order_[nodes_[id].step]);
    if (!walk(edge.next, multiset, size + edge.copies, visit)) return false;
  }
  return true;
}

}  // namespace bulls
