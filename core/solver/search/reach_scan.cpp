#include "core/solver/search/reach_scan.hpp"

namespace bulls {

void ReachScan::advance(const Subset& subset, std::size_t end, const Deadline& deadline) {
  if (is_done()) return;
  const AnswerTable& table = *subset.table;
  const Scorer& scorer = table.scorer();
  if (scorer.format.variant.guess_policy == GuessPolicy::candidates)
    return read_candidates(subset, deadline);
  const auto read_with = [&](auto greatest_in) {
    while (next_ < end && !is_done()) {
      found_ = greatest_in(next_++);
      if (next_ < table.own_blocks()) continue;
      // Past the secrets' own columns no guess wins, so none reaches further than the set's size.
      const std::size_t unread =
          next_ < table.blocks() ? std::min(table.ceiling(next_), subset.size()) : 0;
      ceiling_ = std::min(ceiling_, std::max(found_, unread));
    }
  };
  if (table.has_cells() && scorer.format.narrow) {
    BlockBytes reach;
    read_with([&](std::size_t block) {
      if (block % 64 == 63) deadline.check();

      return scorer.kernels.reach(scorer.format, table.cells_in(block, subset.rows), found_, reach);
    });
  } else {
    BlockReader reader(subset, deadline);
    read_with([&](std::size_t block) { return reader.read(block).greatest_reach(found_); });
  }
}

// The table's other secrets may not be guessed, and would only weaken the bound.
void ReachScan::read_candidates(const Subset& subset, const Deadline& deadline) {
  BlockReader reader(subset, deadline);
  std::array<std::uint16_t, block_width> reach;
  for (const Row row : subset.rows) {
    if (row >= next_ * block_width) {
      if (is_done()) break;
      reader.find_reach(row / block_width, reach);
      next_ = row / block_width + 1;
    }
    found_ = std::max<std::size_t>(found_, reach[row % block_width]);
  }
  ceiling_ = found_;
}

}  // namespace bulls
