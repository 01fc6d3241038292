#pragma once

#include <vector>

#include "core/solver/search/estimates.hpp"
#include "core/solver/search/survey.hpp"

namespace bulls {

// Which of a set's candidate guesses to try, and in what order.
class Ordering {
 public:
  Ordering(const Subset& set, const Estimates& estimates, Deadline deadline)
      : scorer_(set.table->scorer()),
        secrets_(set.secrets()),
        estimates_(estimates),
        deadline_(deadline) {}

  // Of the guesses that dead symbols or a symmetry make equal, keeps only the lowest. If that one
  // is not there, it must be because it has been refuted.
  void keep_distinct(std::vector<BoundedGuess>& guesses) const;
  // The same for a sample, which may lack the lowest.
  void keep_first_of_each_kind(std::vector<BoundedGuess>& guesses) const;

  // Moves to the front the `count` with the lowest lower bounds, in the order of their estimates.
  // Returns how many there were.
  std::size_t put_first(std::size_t count, std::vector<BoundedGuess>& guesses) const;

 private:
  void estimate(std::span<BoundedGuess> block) const;

  const Scorer& scorer_;
  std::vector<Code> secrets_;
  const Estimates& estimates_;
  Deadline deadline_;
};

}  // namespace bulls
