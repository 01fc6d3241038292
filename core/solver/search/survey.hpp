#pragma once

#include <algorithm>
#include <vector>

#include "core/rules/types.hpp"
#include "core/solver/bounds.hpp"

namespace bulls {

// A guess that the bounds so far have not ruled out.
struct BoundedGuess {
  static constexpr std::uint32_t not_surveyed = 0xFFFFFFFF;

  // Of two with one lower bound, the guess with more reach is the likelier to meet it.
  BoundedGuess(Code code, Total bound, std::size_t reach, std::uint32_t place)
      : estimate((bound << 16) - static_cast<Total>(reach)),
        guess(code),
        lower_bound(bound),
        column(place) {}
  explicit BoundedGuess(Code code = {}) : BoundedGuess(code, 0, 0, not_surveyed) {}

  Total estimate;  // It comes from the lower bound, until `Ordering` finds a better one.
  Code guess;
  Total lower_bound;
  std::uint32_t column;  // Where its survey keeps it.

  // The more promising first, so that the first total found is nearly the best.
  friend bool operator<(const BoundedGuess& a, const BoundedGuess& b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.guess < b.guess;
  }
};

// A pass over the guesses of a set, which gives each a lower bound from the sizes of its parts.
// To save work it need only be complete below its *horizon*: a guess whose bound is that high or
// higher may be left out.
class Survey {
 public:
  virtual ~Survey() = default;

  [[nodiscard]] Total horizon() const { return horizon_; }
  [[nodiscard]] Total least_bound() const { return std::min(least_bound_, horizon_); }
  // Raises the horizon to `horizon` or more, if that can be done without starting again.
  virtual void widen(Total /*horizon*/) {}

  // Whether it leaves out all but one of the guesses that a symmetry makes equal.
  [[nodiscard]] virtual bool is_distinct() const { return false; }
  // The guesses whose bound is below `limit`, which is not above the horizon. One that leaves the
  // set whole is never among them.
  virtual std::vector<BoundedGuess> guesses_below(Total limit) = 0;
  // `lower_bound` is below the horizon.
  [[nodiscard]] virtual std::size_t guesses_with_bound(Total lower_bound) const = 0;
  // Notes a higher bound for one guess. Threads may do so at once, each for its own guesses.
  virtual void raise(std::uint32_t column, Total bound) = 0;

 protected:
  Total horizon_ = 0;
  Total least_bound_ = impossible;
};

}  // namespace bulls
