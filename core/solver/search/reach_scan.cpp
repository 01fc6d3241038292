#include "core/solver/search/reach_scan.hpp"

namespace bulls {

void ReachScan::advance(const Subset& subset, std::size_t end, const Deadline& deadline,
                        const Restriction* restriction) {
  if (is_done()) return;
  const AnswerTable& table = *subset.table;
  const Scorer& scorer = table.scorer();
  if (AllowedGuesses::are_the_secrets(scorer.format.variant))
    return read_candidates(subset, deadline);
  if (restriction != nullptr) {
    BlockReader reader(subset, deadline);
    read(subset, end, [&](std::size_t block) {
      const BlockMask allowed = table.allowed_in(block, *restriction);
      return allowed == BlockMask{} ? found_ : reader.read(block).greatest_reach(found_, allowed);
    });
  } else if (table.has_cells() && scorer.format.narrow) {
    BlockBytes reach;
    read(subset, end, [&](std::size_t block) {
      if (block % 64 == 63) deadline.check();
      return scorer.kernels.reach(scorer.format, table.cells_in(block, subset.rows), found_, reach);
    });
  } else {
    BlockReader reader(subset, deadline);
    read(subset, end, [&](std::size_t block) { return reader.read(block).greatest_reach(found_); });
  }
}

template <typename GreatestIn>
void ReachScan::read(const Subset& subset, std::size_t end, GreatestIn greatest_in) {
  const AnswerTable& table = *subset.table;
  while (blocks_read_ < end && !is_done()) {
    found_ = greatest_in(blocks_read_);
    if (++blocks_read_ < table.own_blocks()) continue;
    // Past the secrets' own columns no guess wins, so none reaches further than the set's size.
    const std::size_t unread = blocks_read_ < table.blocks() ? table.ceiling(blocks_read_) : 0;
    ceiling_ = std::min(ceiling_, std::max(found_, std::min(unread, subset.size())));
  }
}

// The table's other secrets may not be guessed, and would only weaken the bound.
void ReachScan::read_candidates(const Subset& subset, const Deadline& deadline) {
  BlockReader reader(subset, deadline);
  std::array<std::uint16_t, block_width> reach;
  for (const Row row : subset.rows) {
    if (row >= blocks_read_ * block_width) {
      if (is_done()) break;
      reader.find_reach(row / block_width, reach);
      blocks_read_ = row / block_width + 1;
    }
    found_ = std::max<std::size_t>(found_, reach[row % block_width]);
  }
  ceiling_ = found_;
}

}  // namespace bulls
