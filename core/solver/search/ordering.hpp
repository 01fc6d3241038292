#pragma once

// Which guesses to try in a position, and in what order.

#include <vector>

#include "core/solver/search/answer_table.hpp"
#include "core/solver/search/estimates.hpp"
#include "core/solver/search/floors.hpp"

namespace bulls {

// A guess that the bounds from sizes have not ruled out.
struct Contender {
  Total estimate;
  Code guess;
  Total floor;
  Column column;

  // The more promising first, so that the first total found is nearly the best.
  friend bool operator<(const Contender& a, const Contender& b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.guess < b.guess;
  }
};

struct ContenderQuery {
  Subset set;
  std::size_t reach;  // No guess has more in `set`.
  GuessesLeft left;
  Total limit;
  bool candidates_only;
};

// The guesses that split the set and whose floor is below the limit, in no order.
std::vector<Contender> find_contenders(const ContenderQuery& query, const Estimates& estimates,
                                       Deadline deadline);

// The first `width` of `contenders` in order, leaving out those that a symmetry of the set makes
// equal to an earlier one.
std::vector<Contender> distinct_in_order(const Subset& set, std::vector<Contender> contenders,
                                         std::optional<std::size_t> width, Deadline deadline);

}  // namespace bulls
