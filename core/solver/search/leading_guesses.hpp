#pragma once

#include "core/solver/search/answer_table.hpp"

namespace bulls {

// The guesses other than its secrets that reach furthest in a subset of a grouped table.
struct LeadingGuesses {
  std::vector<Code> guesses;        // By falling reach, and the lowest of each kind.
  std::vector<std::uint8_t> reach;  // Of each.
  std::size_t ceiling_of_rest = 0;  // No other guess has more, unless it is a secret.
};

// It stops at a few hundred guesses, or when finding more would take longer than the scans that
// they save.
LeadingGuesses leading_guesses(const Subset& subset, Deadline deadline);

}  // namespace bulls
