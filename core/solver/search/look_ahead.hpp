#pragma once

#include "core/solver/search/engine.hpp"
#include "core/solver/search/node.hpp"

namespace bulls {

// Raises the bounds of nodes without trying a guess: from the transposition table, from their
// reach, and from the sizes of each guess's parts.
class LookAheadBounds {
 public:
  LookAheadBounds(Engine& engine, SearchWidth search_width, Deadline deadline)
      : engine_(engine),
        thresholds_(engine.thresholds),
        search_width_(search_width),
        deadline_(deadline) {}

  // Gives the node its key, and what the transposition table knows of it. False if it knows
  // nothing.
  bool recall(Node& node) const;
  void remember(const Node& node) const;

  // Raises the bounds of one guess's parts by scanning them for their reach. `sum` is the guess's
  // lower bound so far. Returns the new one, as soon as it reaches `limit` or no scan is left.
  [[nodiscard]] Total by_reach(std::span<Node> parts, Total sum, Total limit) const;

  // Among the guesses of the table's own blocks, which are mostly possible secrets, one with the
  // least lower bound. Nothing if that bound is not below `limit`.
  std::optional<BoundedGuess> promising_secret(Node& node, Total limit) const;

  // Gives the node a survey up to `horizon`, or widens the one that it has, and a bound from it.
  void survey(Node& node, Total horizon, GuessSurvey::Extent extent) const;

 private:
  // Goes on until `end` blocks of the part are read, and raises its bound if its reach proves
  // smaller.
  void scan(Node& part, std::size_t end) const;

  Engine& engine_;
  const Thresholds& thresholds_;
  SearchWidth search_width_;
  Deadline deadline_;
};

}  // namespace bulls
