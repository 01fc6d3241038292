#pragma once

#include "core/solver/search/answer_table.hpp"

namespace bulls {

// The reach of a guess is the number of parts into which it splits a set, plus one if it may win.
// The higher it is, the sooner the secrets can be told apart.
//
// This finds the greatest reach of any guess in a subset of an answer table, a few blocks at a
// time. The ceilings of the blocks cover what it has not yet read, so it always has an upper bound.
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
    if (blocks_read_ < table.own_blocks()) return table.own_blocks();
    std::size_t end = blocks_read_;
    while (end < table.blocks() && table.ceiling(end) >= ceiling_) end = table.next_tier(end);
    return end;
  }

  // Reads on until it has read `end` blocks, which are no fewer than the table's own blocks.
  // With a `restriction`, only the guesses that it allows count.
  void advance(const Subset& subset, std::size_t end, const Deadline& deadline,
               const Restriction* restriction = nullptr);
  void finish(const Subset& subset, const Deadline& deadline) {
    advance(subset, subset.table->blocks(), deadline);
  }
  // Keeps what it has found, for a subset that has moved to another table.
  void start_again() { blocks_read_ = 0; }
  // Ends the scan with a ceiling that was found by other means.
  void settle(std::size_t ceiling) { found_ = ceiling_ = std::min(ceiling_, ceiling); }

 private:
  // `greatest_in(block)` gives the greater of a block's reach and that found so far.
  template <typename GreatestIn>
  void read(const Subset& subset, std::size_t end, GreatestIn greatest_in);
  void read_candidates(const Subset& subset, const Deadline& deadline);

  std::size_t ceiling_;
  std::size_t found_ = 0;
  std::size_t blocks_read_ = 0;
};

}  // namespace bulls
