#pragma once

// Bounds that hold for all the guesses of a multiset at once, in a table of grouped guesses.
//
// Bulls plus cows, the symbols in common, do not depend on the order of a guess. So one count
// tells, for dozens of guesses, how many secrets have k symbols in common with them. Only the bulls
// can split those secrets further, into `parts_with_common(k)` parts at most, and no guess does
// better than to split them evenly.

#include "core/solver/search/answer_table.hpp"
#include "core/solver/search/lower_bounds.hpp"
#include "core/support/scratch.hpp"

namespace bulls {

// Hands out the grouped blocks of a subset's table, by the reach that their guesses may have in it.
// Guesses that may win are left out of account, since they also lie in the table's own blocks.
class BlocksByReach {
 public:
  // No guess has more than `ceiling`.
  BlocksByReach(const Subset& subset, std::size_t ceiling, Deadline deadline);

  // No guess outside the blocks handed out so far has more reach.
  [[nodiscard]] std::size_t ceiling() const { return ceiling_; }
  // Moves on to the blocks that may reach the ceiling, which then falls by one. It must be above 0.
  void next();
  [[nodiscard]] std::span<const std::uint32_t> blocks() const { return blocks_; }

 private:
  const AnswerTable* table_;
  std::size_t ceiling_ = 0;
  Scratch<std::uint8_t> bound_by_multiset_;
  std::vector<std::uint8_t> is_handed_out_;  // By block.
  std::vector<std::uint32_t> blocks_;
};

// For each block of the subset's table, at most the least lower bound of its guesses, given that
// none has more than `reach`. It is `impossible` for a block that holds nothing new.
std::vector<std::int32_t> lower_bounds_by_block(const Subset& subset, std::size_t reach,
                                                const GuessBoundFormula& formula,
                                                Deadline deadline);

// The guesses other than its secrets that reach furthest in a subset of a grouped table.
struct LeadingGuesses {
  std::vector<Code> guesses;        // The lowest of each kind, by falling reach.
  std::vector<std::uint8_t> reach;  // The reach of each guess.
  std::size_t ceiling_of_rest = 0;  // No other guess has more, unless it is a secret.
};

// It stops at a few hundred guesses, or when finding more would take longer than the scans that
// they save.
LeadingGuesses leading_guesses(const Subset& subset, Deadline deadline);

}  // namespace bulls
