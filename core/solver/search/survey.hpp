#pragma once

#include <vector>

#include "core/solver/search/answer_table.hpp"
#include "core/solver/search/lower_bounds.hpp"
#include "core/support/scratch.hpp"

namespace bulls {

// A guess that the bounds so far have not ruled out.
struct BoundedGuess {
  Total estimate;  // It comes from the lower bound, until `Ordering` finds a better one.
  Code guess;
  Total lower_bound;
  Column column;

  // The more promising first, so that the first total found is nearly the best.
  friend bool operator<(const BoundedGuess& a, const BoundedGuess& b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.guess < b.guess;
  }
};

// One pass over the guesses of a set, which gives each a lower bound from the sizes of its parts.
// To save work it need only be complete below its *horizon*: a guess whose bound is that high or
// higher may be left out.
class GuessSurvey {
 public:
  enum class Extent {
    own_blocks,  // Only the guesses in the table's own blocks.
    whole,
    // A survey of a grouped table stops once it has the guesses of the least lower bound, or of
    // `known` if that is higher. It can be widened later, and by then less may be needed.
    least,
  };
  struct Query {
    Subset set;
    std::size_t reach;  // The lower bounds hold if no guess has more in `set`.
    GuessesLeft left;
    Total horizon;
    Extent extent = Extent::whole;
    Total known = 0;  // A lower bound on the set's total.
  };
  GuessSurvey(const Query& query, const Costs& costs, Deadline deadline);

  // Raises the horizon to `horizon` or more. Only for a grouped table, and not for its own blocks.
  void widen(Total horizon, Deadline deadline) {
    if (horizon > horizon_) read_groups(horizon, impossible, deadline);
  }

  [[nodiscard]] Total horizon() const { return horizon_; }
  [[nodiscard]] Total least_bound() const { return std::min(least_bound_, horizon_); }

  // These two are only for a table that is not grouped.
  // No guess reaches further. For a guess that is beyond the horizon it may be too high.
  [[nodiscard]] std::span<const std::uint16_t> reach_by_column() const { return reach_; }
  [[nodiscard]] std::size_t greatest_reach() const { return greatest_reach_; }

  // The guesses whose bound is below `limit`, in the table's order. One that leaves the set whole
  // is never among them.
  [[nodiscard]] std::vector<BoundedGuess> guesses_below(Total limit) const;
  // `lower_bound` is below the horizon.
  [[nodiscard]] std::size_t guesses_with_bound(Total lower_bound) const;

  // Notes a higher bound for one guess. Threads may do so at once, each for its own guesses.
  void raise(Column column, Total bound) {
    bounds_[column] = static_cast<std::int32_t>(std::min(bound, impossible));
  }

 private:
  void read_in_order(const Query& query, Deadline deadline);
  // Reads the blocks that may hold a bound below `horizon`. It stops early once the unread blocks
  // hold only bounds above both `known` and the least one found.
  void read_groups(Total horizon, Total known, Deadline deadline);
  void note_bounds(std::size_t block, PartCounter& counter);
  template <typename Visit>
  void for_each_below(Total limit, Visit visit) const;

  Subset set_;
  GuessBoundFormula formula_;
  Total horizon_;
  Total least_bound_ = impossible;
  std::size_t greatest_reach_ = 0;
  Scratch<std::int32_t> bounds_;
  Scratch<std::uint16_t> reach_;
  // No lower bound in the block is lower. It is at or above the horizon if the block is unread.
  std::vector<std::int32_t> least_in_block_;
  // A heap of a grouped table's unread blocks. A key has the block's bound in its high half, and
  // its number in the low half.
  std::vector<std::uint64_t> unread_;
};

}  // namespace bulls
