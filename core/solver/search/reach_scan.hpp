#pragma once

#include "core/solver/search/multiset_bounds.hpp"

namespace bulls {

// The reach of a guess is the number of parts into which it splits a set, plus one if it may win.
// The higher it is, the sooner the secrets can be told apart.
//
// This finds the greatest reach of any guess in a subset, a few blocks at a time. What it has not
// yet read is covered by the ceilings of the sorted blocks, and then by the bounds on the
// multisets, so it has an upper bound at every step.
class ReachScan {
 public:
  // No guess has a greater reach than `ceiling`.
  explicit ReachScan(std::size_t ceiling) : ceiling_(ceiling) {}

  // The greatest reach lies between the one found and the ceiling.
  [[nodiscard]] std::size_t ceiling() const { return ceiling_; }
  [[nodiscard]] std::size_t found() const { return found_; }
  [[nodiscard]] bool is_done() const { return found_ >= ceiling_; }

  [[nodiscard]] std::size_t blocks_read() const { return blocks_read_; }
  // How many blocks it has to have read before its ceiling can fall.
  [[nodiscard]] std::size_t end_of_next_step(const AnswerTable& table) const {
    if (groups_) return blocks_read_ + groups_->blocks().size();
    if (blocks_read_ < table.own_blocks()) return table.own_blocks();
    std::size_t end = blocks_read_;
    while (end < table.sorted_blocks() && table.ceiling(end) >= ceiling_)
      end = table.next_tier(end);
    const bool needs_groups = table.ceiling_of_rest() >= ceiling_;
    return needs_groups ? end + cost_of_multiset_bounds(table) : end;
  }

  // Reads on until it has read `end` blocks, which are no fewer than the table's own blocks.
  void advance(const Subset& subset, std::size_t end, const Deadline& deadline);
  void finish(const Subset& subset, const Deadline& deadline) {
    advance(subset, ~std::size_t{0}, deadline);
  }
  // Ends the scan with a ceiling that was found by other means.
  void settle(std::size_t ceiling) { found_ = ceiling_ = std::min(ceiling_, ceiling); }

 private:
  // What it costs to bound the multisets, counted as so many blocks read. The figure includes
  // reading the first blocks that those bounds cannot rule out.
  static std::size_t cost_of_multiset_bounds(const AnswerTable& table) {
    return 3 * table.multiset_blocks();
  }
  // `greatest_in(block, next_block)` gives the greater of a block's reach and that found so far.
  template <typename GreatestIn>
  void read(const Subset& subset, std::size_t end, const Deadline& deadline,
            GreatestIn greatest_in);
  // Lowers the ceiling until some block that is still unread may reach it, and lists those blocks.
  void lower_ceiling();
  void read_candidates(const Subset& subset, const Deadline& deadline);

  std::size_t ceiling_;
  std::size_t found_ = 0;
  std::size_t blocks_read_ = 0;
  std::unique_ptr<BlocksByReach> groups_;  // It is made once the sorted blocks have been read.
};

}  // namespace bulls
