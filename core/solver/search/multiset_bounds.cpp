#include "core/solver/search/multiset_bounds.hpp"

#include <cstring>
#include <utility>

namespace bulls {
namespace {

template <typename Number>
using ByMultiset = std::array<Number, block_width>;
using LargeCommonSizes = std::array<ByMultiset<std::int32_t>, longest_narrow + 1>;

// Counts the secrets by their symbols in common with each multiset of a block.
LargeCommonSizes count_common(const Subset& subset, std::size_t block, Deadline deadline) {
  const AnswerTable& table = *subset.table;
  const Scorer& scorer = table.scorer();
  LargeCommonSizes sums{};
  for (std::size_t first = 0; first < subset.size(); first += scorer.most_counted_in_bytes) {
    const Subset some{&table, subset.rows.subspan(first, std::min(scorer.most_counted_in_bytes,
                                                                  subset.size() - first))};
    alignas(64) CommonSizes sizes;
    if (table.has_cells_in(block)) {
      scorer.kernels.count_common(scorer.format, table.cells_in(block, some.rows), sizes);
    } else {
      deadline.check();
      alignas(64) std::array<std::uint8_t, max_counted_rows * block_width> cells;
      scorer.kernels.score(scorer.format, table.guesses_in(block), some.secrets(), {},
                           cells.data());
      scorer.kernels.count_common(
          scorer.format, {cells.data(), std::span(consecutive_rows).first(some.size())}, sizes);
    }
    for (std::size_t common = 0; common <= scorer.format.variant.rules.length; ++common)
      for (std::size_t c = 0; c < block_width; ++c) sums[common][c] += sizes[common][c];
  }
  return sums;
}

// The same in bytes. A size that does not fit is 255, which is as good for finding a reach.
void count_common_in_bytes(const Subset& subset, std::size_t block, Deadline deadline,
                           CommonSizes& sizes) {
  const AnswerTable& table = *subset.table;
  const Scorer& scorer = table.scorer();
  if (table.has_cells_in(block) && subset.size() <= scorer.most_counted_in_bytes)
    return scorer.kernels.count_common(scorer.format, table.cells_in(block, subset.rows), sizes);
  const LargeCommonSizes large = count_common(subset, block, deadline);
  for (std::size_t common = 0; common < sizes.size(); ++common) {
    for (std::size_t c = 0; c < block_width; ++c)
      sizes[common][c] = static_cast<std::uint8_t>(std::min(large[common][c], 255));
  }
}

// The lower bound that each multiset's guesses would have if they split evenly, and won if they
// could.
ByMultiset<std::int32_t> even_split_bounds(LargeCommonSizes sizes, std::size_t length,
                                           std::size_t reach, const GuessBoundFormula& formula) {
  ByMultiset<std::int32_t> most_reach;
  for (std::size_t c = 0; c < block_width; ++c) {
    const std::int32_t wins = std::min(sizes[length][c], 1);
    sizes[length][c] -= wins;
    most_reach[c] = 2 * wins;
  }
  ByMultiset<std::int32_t> bounds;
  bounds.fill(static_cast<std::int32_t>(formula.base));
  ByMultiset<std::int32_t> too_many{};
  for (std::size_t common = 0; common <= length; ++common) {
    const auto parts = static_cast<std::int32_t>(parts_with_common(common, length));
    const std::int32_t room = parts * static_cast<std::int32_t>(formula.largest_part);
    for (std::size_t c = 0; c < block_width; ++c) {
      most_reach[c] += std::min(sizes[common][c], parts);
      too_many[c] |= sizes[common][c] > room ? 1 : 0;
    }
    for (const std::uint32_t cap : formula.caps) {
      const std::int32_t spared = parts * static_cast<std::int32_t>(cap);
      for (std::size_t c = 0; c < block_width; ++c)
        bounds[c] += std::max(sizes[common][c] - spared, 0);
    }
  }
  const auto counted_reach = static_cast<std::int32_t>(formula.counts_reach ? reach : 0);
  for (std::size_t c = 0; c < block_width; ++c) {
    bounds[c] -= std::min(most_reach[c], counted_reach);
    if (too_many[c] != 0) bounds[c] = impossible;
  }
  return bounds;
}

constexpr std::size_t enough_leading_guesses = 256;
constexpr std::size_t most_leading_tiers = 6;

// Adds each guess of a block whose reach is at least `lowest` to the list for that reach.
void file_by_reach(BlockReader& reader, std::size_t block, std::span<const Code> guesses,
                   std::size_t lowest, std::vector<std::vector<Code>>& by_reach) {
  std::array<std::uint16_t, block_width> reach;
  reader.find_reach(block, reach);
  // Listed first, since a branch on each reach would often be mispredicted.
  std::array<std::uint8_t, block_width> columns;
  std::size_t count = 0;
  for (std::size_t c = 0; c < guesses.size(); ++c) {
    columns[count] = static_cast<std::uint8_t>(c);
    count += reach[c] >= lowest ? 1U : 0U;
  }
  for (const std::uint8_t c : std::span(columns).first(count))
    by_reach[reach[c]].push_back(guesses[c]);
}

}  // namespace

BlocksByReach::BlocksByReach(const Subset& subset, std::size_t ceiling, Deadline deadline)
    : table_(subset.table),
      bound_by_multiset_(table_->multiset_blocks() * block_width),
      is_handed_out_(table_->blocks()) {
  const Scorer& scorer = table_->scorer();
  for (std::size_t i = 0; i < table_->multiset_blocks(); ++i) {
    alignas(64) CommonSizes sizes;
    count_common_in_bytes(subset, table_->blocks() + i, deadline, sizes);
    ceiling_ = scorer.kernels.bound_reach(scorer.format, sizes, ceiling_, ceiling,
                                          &bound_by_multiset_[i * block_width]);
  }
  blocks_.reserve(table_->blocks());
}

void BlocksByReach::next() {
  const std::span bounds = std::span(bound_by_multiset_).first(table_->multisets().size());
  const auto next_at_ceiling = [&](std::size_t from) {
    const auto* found = static_cast<const std::uint8_t*>(
        std::memchr(bounds.data() + from, static_cast<int>(ceiling_), bounds.size() - from));
    return found != nullptr ? static_cast<std::size_t>(found - bounds.data()) : bounds.size();
  };
  blocks_.clear();
  for (std::size_t multiset = next_at_ceiling(0); multiset < bounds.size();
       multiset = next_at_ceiling(multiset + 1)) {
    const auto [first, end] = table_->blocks_of(multiset);
    for (std::uint32_t block = first; block < end; ++block) {
      if (std::exchange(is_handed_out_[block], 1) == 0) blocks_.push_back(block);
    }
  }
  --ceiling_;
}

std::vector<std::int32_t> lower_bounds_by_block(const Subset& subset, std::size_t reach,
                                                const GuessBoundFormula& formula,
                                                Deadline deadline) {
  const AnswerTable& table = *subset.table;
  std::vector<std::int32_t> by_block(table.blocks(), impossible);
  ByMultiset<std::int32_t> bounds{};
  for (std::size_t multiset = 0; multiset < table.multisets().size(); ++multiset) {
    if (multiset % block_width == 0) {
      bounds =
          even_split_bounds(count_common(subset, table.blocks() + multiset / block_width, deadline),
                            subset.format().variant.rules.length, reach, formula);
    }
    const auto [first, end] = table.blocks_of(multiset);
    for (std::size_t block = first; block < end; ++block)
      by_block[block] = std::min(by_block[block], bounds[multiset % block_width]);
  }
  return by_block;
}

LeadingGuesses leading_guesses(const Subset& subset, Deadline deadline) {
  const AnswerTable& table = *subset.table;
  const std::vector<Code> secrets = subset.secrets();
  const DeadSymbols dead(subset.format().variant, secrets);
  BlocksByReach tiers(subset, subset.size(), deadline);
  // A guess with a reach of 1 tells nothing.
  const std::size_t lowest =
      std::max(tiers.ceiling() + 1, most_leading_tiers + 2) - most_leading_tiers;
  std::vector<std::vector<Code>> by_reach(subset.format().greatest_reach_in(subset.size()) + 1);
  BlockReader reader(subset, deadline);
  LeadingGuesses leading{.guesses = {}, .reach = {}, .ceiling_of_rest = tiers.ceiling()};
  std::size_t blocks_read = 0;
  while (tiers.ceiling() >= lowest && leading.guesses.size() < enough_leading_guesses) {
    const std::size_t tier = tiers.ceiling();
    tiers.next();
    blocks_read += tiers.blocks().size();
    if (blocks_read > table.blocks() / 2) break;
    for (const std::uint32_t block : tiers.blocks())
      file_by_reach(reader, block, table.guesses_in(block), lowest, by_reach);
    // Every block that may hold a guess of this reach has now been read.
    for (const Code guess : by_reach[tier]) {
      if (!dead.is_lowest_of_its_kind(guess) || std::ranges::binary_search(secrets, guess))
        continue;
      leading.guesses.push_back(guess);
      leading.reach.push_back(static_cast<std::uint8_t>(tier));
    }
    leading.ceiling_of_rest = tiers.ceiling();
  }
  return leading;
}

}  // namespace bulls
