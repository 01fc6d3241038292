#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <vector>

#include "core/solver/bounds.hpp"
#include "core/solver/kernels/kernels.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// A cell format with the kernels that work on it.
struct Scorer {
  CellFormat format;
  const Kernels& kernels;
  std::size_t most_counted_in_bytes = max_counted_rows;
};

// How one guess splits a set.
struct PartSizes {
  std::span<const std::uint32_t> sizes;  // Of the parts other than the win. Some may be 0.
  bool possible;

  [[nodiscard]] std::size_t count() const {
    const auto empty = static_cast<std::size_t>(std::count(sizes.begin(), sizes.end(), 0U));
    return sizes.size() - empty + (possible ? 1 : 0);
  }
  [[nodiscard]] std::size_t reach() const { return count() + (possible ? 1 : 0); }
  [[nodiscard]] std::size_t largest() const {
    std::uint32_t most = possible ? 1 : 0;
    for (const std::uint32_t size : sizes) most = std::max(most, size);
    return most;
  }
  // The entropy of the split, in bits, where the set has `set_size` secrets.
  [[nodiscard]] double bits(std::size_t set_size) const;
};

// Finds how each guess of a block splits a set. It hides the ways of counting: in bytes for a
// small set, and in words for a large one or long codes; for colours, by pairs of rows in a small
// set, and otherwise with a counter for each answer, or for long codes each answer that occurs.
class PartCounter {
 public:
  explicit PartCounter(const Scorer& scorer, Deadline deadline = {});
  ~PartCounter();
  PartCounter(const PartCounter&) = delete;
  PartCounter& operator=(const PartCounter&) = delete;

  // Takes cells that are already scored, of which the first `columns` columns matter.
  void load(BlockRows block, std::size_t columns);
  // Scores at most `block_width` guesses. `terms` are as for the kernel.
  void load(std::span<const Code> guesses, std::span<const Code> secrets,
            std::span<const ScoringTerms> terms = {});

  // The greatest reach in the block, or `known` if that is greater.
  std::size_t greatest_reach(std::size_t known);
  std::size_t greatest_reach(std::size_t known, const BlockMask& among);
  void find_reach(std::span<std::uint16_t> reach_by_column);

  // Writes a block of each. The excess is over `caps`, which rise; in a small set it may be too
  // low.
  BlockBounds find_bounds(std::span<const std::uint32_t> caps, const BoundRule& rule,
                          std::int32_t* bounds, std::uint16_t* reach);

  // Calls `visit(column, parts)` in order for the guesses that pass.
  template <typename Visit>
  void for_each(const GuessFilter& filter, Visit visit) {
    for_each_column(sift(filter), columns_,
                    [&](std::size_t column) { visit(column, sizes_of(column)); });
  }

 private:
  struct WideScratch;

  // Tallies for colours are slow to make, so a counter borrows them from its thread's spares. They
  // are its own until it ends, since a visit may use another counter.
  static thread_local std::vector<std::unique_ptr<WideScratch>> spare_scratch;
  WideScratch& wide();

  void start(std::size_t rows, std::size_t columns);
  void add(BlockRows block);
  void add_long(BlockRows block);
  void add_by_slot(BlockRows block);
  BlockMask sift(const GuessFilter& filter);
  void weigh_by_column(std::span<const std::uint32_t> caps);
  void weigh_by_slot(std::span<const std::uint32_t> caps);
  PartSizes sizes_of(std::size_t column);

  const Scorer& scorer_;
  Deadline deadline_;
  std::size_t columns_ = 0;
  bool small_ = false;
  bool by_pairs_ = false;
  bool by_slot_ = false;
  BlockRows small_block_{};
  std::unique_ptr<WideScratch> wide_scratch_;

  // Scratch space, left unset because a counter is made for every scan.
  alignas(64) std::array<std::uint8_t, max_counted_rows * 2 * block_width> cells_;
  alignas(64) BlockBytes reach_;
  Weights<std::uint8_t> small_weights_;
  Weights<std::int32_t> weights_;
  alignas(64) BlockSizes small_sizes_;
  std::array<std::array<std::uint32_t, block_width>, CellFormat::normal_slots> large_sizes_;
  std::array<std::uint32_t, CellFormat::normal_slots> column_sizes_;
};

}  // namespace bulls
