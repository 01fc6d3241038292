#include "core/solver/search/reach_scan.hpp"

namespace bulls {

void ReachScan::advance(const Subset& subset, std::size_t end, const Deadline& deadline) {
  if (is_done()) return;
  const AnswerTable& table = *subset.table;
  const Scorer& scorer = table.scorer();
  if (AllowedGuesses::depend_on_set(scorer.format.variant))
    return read_candidates(subset, deadline);
  if (table.has_cells() && scorer.format.narrow) {
    BlockBytes reach;
    read(subset, end, deadline, [&](std::size_t block, std::optional<std::size_t> next) {
      if (blocks_read_ % 64 == 63) deadline.check();
      return scorer.kernels.reach(scorer.format, table.cells_in(block, subset.rows, next), found_,
                                  reach);
    });
  } else {
    BlockReader reader(subset, deadline);
    read(subset, end, deadline, [&](std::size_t block, std::optional<std::size_t> next) {
      return reader.read(block, next).greatest_reach(found_);
    });
  }
}

template <typename GreatestIn>
void ReachScan::read(const Subset& subset, std::size_t end, const Deadline& deadline,
                     GreatestIn greatest_in) {
  const AnswerTable& table = *subset.table;
  while (blocks_read_ < std::min(end, table.sorted_blocks()) && !is_done()) {
    found_ = greatest_in(blocks_read_, std::nullopt);
    if (++blocks_read_ < table.own_blocks()) continue;
    // Past the secrets' own columns no guess wins, so none reaches further than the set's size.
    const std::size_t unread = blocks_read_ < table.sorted_blocks() ? table.ceiling(blocks_read_)
                                                                    : table.ceiling_of_rest();
    ceiling_ = std::min(ceiling_, std::max(found_, std::min(unread, subset.size())));
  }
  while (blocks_read_ < end && !is_done()) {
    if (groups_) {
      const std::span<const std::uint32_t> blocks = groups_->blocks();
      for (std::size_t i = 0; i < blocks.size(); ++i, ++blocks_read_) {
        found_ = greatest_in(blocks[i], blocks[std::min(i + 1, blocks.size() - 1)]);
        if (is_done()) return;
      }
    } else {
      groups_ = std::make_unique<BlocksByReach>(subset, ceiling_, deadline);
      blocks_read_ += cost_of_multiset_bounds(table);
    }
    lower_ceiling();
  }
}

void ReachScan::lower_ceiling() {
  do {
    ceiling_ = std::max(found_, groups_->ceiling());
    if (is_done()) return;
    groups_->next();
  } while (groups_->blocks().empty());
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
