#pragma once

#include "core/solver/search/answer_table.hpp"

namespace bulls {

// Finds the greatest reach of any guess in a subset, a few blocks at a time. What it has not yet
// read is covered by the blocks' ceilings, so it has an upper bound at every step.
class ReachScan {
 public:
  // `ceiling` is known not to be exceeded.
  explicit ReachScan(std::size_t ceiling) : ceiling_(ceiling) {}

  [[nodiscard]] std::size_t ceiling() const { return ceiling_; }
  [[nodiscard]] std::size_t found() const { return found_; }
  [[nodiscard]] bool is_done() const { return found_ >= ceiling_; }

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
