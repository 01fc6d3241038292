#pragma once

#include <vector>

#include "core/solver/search/node.hpp"

namespace bulls {

// Which of a set's guesses to try, and in what order.
class Ordering {
 public:
  Ordering(const Engine& engine, const Node& node, Deadline deadline)
      : engine_(engine),
        secrets_(node.secrets()),
        restriction_(node.restriction()),
        deadline_(deadline) {}

  // Of the guesses that dead symbols or a symmetry make equal, keeps only the lowest. If that one
  // is not there, it must be because it has been refuted.
  void keep_distinct(std::vector<BoundedGuess>& guesses) const;
  // For a narrow search: keeps as many of the most promising guesses as its width, in order.
  void keep_best(SearchWidth search_width, std::vector<BoundedGuess>& guesses) const;

  // Moves to the front the `count` with the least lower bounds, in the order of their estimates.
  // Returns how many there were.
  std::size_t put_first(std::size_t count, std::vector<BoundedGuess>& guesses) const;
  // How many guesses to estimate where only the first has to be chosen with care.
  [[nodiscard]] std::size_t worth_estimating() const {
    const Thresholds& thresholds = engine_.thresholds;
    return secrets_.size() > thresholds.smallest_own_table ? thresholds.shortlisted : 1;
  }

 private:
  // As `keep_distinct`, for a sample, which may lack the lowest.
  void keep_first_of_each_kind(std::vector<BoundedGuess>& guesses) const;
  void estimate(std::span<BoundedGuess> block) const;

  const Engine& engine_;
  std::vector<Code> secrets_;
  const Restriction& restriction_;
  Deadline deadline_;
};

}  // namespace bulls
