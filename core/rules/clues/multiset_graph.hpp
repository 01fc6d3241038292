#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/rules/clues/constraints.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// The symbols of a secret's open positions, in no order, with copies side by side.
using Multiset = std::array<Symbol, max_length>;

// Every multiset that has the right bulls plus cows in each turn, as the paths of a graph that
// decides one symbol at each step. Two beginnings that leave the same still to find meet in one
// node, so symbols that no guess tells apart cost next to nothing.
class MultisetGraph {
 public:
  using NodeId = std::uint32_t;
  struct Edge {
    std::uint64_t codes;  // How many arrangements there are of all the multisets that take it.
    NodeId next;
    std::uint32_t copies;
  };
  struct Node {
    std::uint64_t codes;
    std::uint32_t first_edge;
    std::uint8_t edges;
    std::uint8_t step;  // In `order`.
  };
  static constexpr NodeId dead_end = 0;
  static constexpr NodeId goal = 1;

  // Throws `DeadlinePassed`.
  MultisetGraph(const Constraints& constraints, Deadline deadline);

  [[nodiscard]] NodeId root() const { return root_; }
  [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
  [[nodiscard]] std::span<const Edge> edges_of(const Node& from) const {
    return std::span(edges_).subspan(from.first_edge, from.edges);
  }
  // Symbols that the bulls care about come before the others.
  [[nodiscard]] const std::vector<Symbol>& order() const { return order_; }
  // The arrangements of all the multisets, whatever their bulls.
  [[nodiscard]] std::uint64_t codes() const { return nodes_[root_].codes; }

  // Each multiset has as many of the numbers below `codes` as it has arrangements.
  [[nodiscard]] Multiset at(std::uint64_t number) const;
  // Until `visit` returns false, and then so does this.
  bool for_each(const std::function<bool(const Multiset&)>& visit) const;

 private:
  class Builder;

  bool walk(NodeId id, Multiset& multiset, std::size_t size,
            const std::function<bool(const Multiset&)>& visit) const;

  std::vector<Symbol> order_;
  std::vector<Node> nodes_{{0, 0, 0, 0}, {1, 0, 0, 0}};
  std::vector<Edge> edges_;
  NodeId root_ = dead_end;
};

}  // namespace bulls
