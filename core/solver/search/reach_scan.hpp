#pragma once

#include "core/solver/search/answer_table.hpp"

namespace bulls {

// The reach of a guess is the number of parts into which it splits a set, plus one if it may win.
// The higher it is, the sooner the secrets can be told apart.
//
// This finds the greatest reach of any guess in a subset, a few blocks at a time. What it has not
// yet read is covered by the blocks' ceilings, so it has an upper bound at every step.
class ReachScan {
 public:
  // `ceiling` is known not to be exceeded.
  explicit ReachScan(std::size_t ceiling) : ceiling_(ceiling) {}

  [[nodiscard]] std::size_t ceiling() const { return ceiling_; }
  [[nodiscard]] std::size_t found() const { return found_; }
  [[nodiscard]] bool is_done() const { return found_ >= ceiling_; }

  [[nodiscard]] std::size_t blocks_read() const { return next_; }
  // How far it has to read before its ceiling can fall.
  [[nodiscard]] std::size_t end_of_next_step(const AnswerTable& table) const {
    if (next_ < table.own_blocks()) return table.own_blocks();
    std::size_t end = next_;
    while (end < table.blocks() && table.ceiling(end) >= ceiling_) end = table.next_tier(end);
    return end;
  }

  // Reads on to before block `end`, which is not among the table's own blocks.
  void advance(const Subset& subset, std::size_t end, const Deadline& deadline);
  void finish(const Subset& subset, const Deadline& deadline) {
    advance(subset, subset.table->blocks(), deadline);
  }
  // Ends the scan with a ceiling that was found by other means.
  void settle(std::size_t ceiling) { found_ = ceiling_ = std::min(ceiling_, ceiling); }

 private:
  void read_candidates(const Subset& subset, const Deadline& deadline);

  std::size_t ceiling_;
  std::size_t found_ = 0;
  std::size_t next_ = 0;
};

}  // namespace bulls
