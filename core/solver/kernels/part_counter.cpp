#include "core/solver/kernels/part_counter.hpp"

#include <cassert>
#include <cstring>

namespace bulls {
namespace {

constexpr auto consecutive_rows = [] {
  std::array<std::uint32_t, max_counted_rows> rows{};
  for (std::uint32_t row = 0; row < rows.size(); ++row) rows[row] = row;
  return rows;
}();

// Easy answers have up to 59,049 slots and a guess fills few, so each column lists those it used.
struct WideTally {
  std::vector<std::uint32_t> count_by_slot;
  std::vector<std::uint16_t> used_slots;
  std::size_t used = 0;

  void reset(std::size_t slots) {
    for (std::size_t i = 0; i < used; ++i) count_by_slot[used_slots[i]] = 0;
    used = 0;
    if (count_by_slot.size() >= slots) return;
    count_by_slot.resize(slots);
    used_slots.resize(slots + 1);
  }
};

thread_local std::array<WideTally, block_width> wide_tallies;
thread_local std::vector<std::uint32_t> wide_sizes;

}  // namespace

PartCounter::PartCounter(const Scorer& scorer, Deadline deadline)
    : scorer_(scorer), deadline_(deadline) {}

void PartCounter::load(BlockRows block, std::size_t columns) {
  start(block.rows.size(), columns);
  for (std::size_t first = 0; first < block.rows.size(); first += max_counted_rows) {
    add({block.cells,
         block.rows.subspan(first, std::min(max_counted_rows, block.rows.size() - first))});
  }
}

void PartCounter::load(std::span<const Code> guesses, std::span<const Code> secrets) {
  start(secrets.size(), guesses.size());
  for (std::size_t first = 0; first < secrets.size(); first += max_counted_rows) {
    deadline_.check();
    const std::size_t rows = std::min(max_counted_rows, secrets.size() - first);
    scorer_.kernels.score(scorer_.format, guesses, secrets.subspan(first, rows), cells_.data());
    add({cells_.data(), std::span(consecutive_rows).first(rows)});
  }
}

void PartCounter::start(std::size_t rows, std::size_t columns) {
  const CellFormat& format = scorer_.format;
  assert(columns <= block_width && scorer_.most_counted_in_bytes <= max_counted_rows);
  columns_ = columns;
  small_ = format.narrow && rows <= scorer_.most_counted_in_bytes;
  if (format.has_many_slots()) {
    for (std::size_t c = 0; c < columns; ++c) wide_tallies[c].reset(format.win_slot + 1);
  } else if (!small_) {
    for (std::size_t slot = 0; slot <= format.win_slot; ++slot) large_sizes_[slot].fill(0);
  }
}

void PartCounter::add(BlockRows block) {
  const CellFormat& format = scorer_.format;
  if (small_) {
    small_block_ = block;  // Counted later, unless the reach alone rules the block out.
  } else if (format.narrow) {
    scorer_.kernels.count(format, block, small_sizes_);
    for (std::size_t slot = 0; slot <= format.win_slot; ++slot) {
      for (std::size_t c = 0; c < block_width; ++c) large_sizes_[slot][c] += small_sizes_[slot][c];
    }
  } else if (format.has_many_slots()) {
    add_wide(block);
  } else {
    add_long(block);
  }
}

// Along the rows, so that two steps in a row never wait for one counter.
void PartCounter::add_long(BlockRows block) {
  const std::size_t columns = columns_;
  for (const std::uint32_t row : block.rows) {
    std::array<std::uint16_t, block_width> slots;
    std::memcpy(slots.data(), block.cells + row * sizeof slots, sizeof slots);
    for (std::size_t c = 0; c < columns; ++c) ++large_sizes_[slots[c]][c];
  }
}

void PartCounter::add_wide(BlockRows block) const {
  for (std::size_t column = 0; column < columns_; ++column) {
    WideTally& tally = wide_tallies[column];
    std::size_t used = tally.used;
    for (const std::uint32_t row : block.rows) {
      std::uint16_t slot = 0;
      std::memcpy(&slot, block.cells + (row * block_width + column) * sizeof slot, sizeof slot);
      tally.used_slots[used] = slot;
      used += tally.count_by_slot[slot]++ == 0 ? 1U : 0U;
    }
    tally.used = used;
  }
}

std::size_t PartCounter::greatest_reach(std::size_t known) {
  if (small_) return scorer_.kernels.reach(scorer_.format, small_block_, known, reach_);
  for (std::size_t c = 0; c < columns_; ++c) known = std::max(known, sizes_of(c).reach());
  return known;
}

void PartCounter::find_reach(std::span<std::uint16_t> reach_by_column) {
  if (small_) {
    greatest_reach(CellFormat::narrow_slots);
    std::copy(reach_.begin(), reach_.end(), reach_by_column.begin());
    return;
  }
  for (std::size_t c = 0; c < columns_; ++c) {
    reach_by_column[c] = static_cast<std::uint16_t>(sizes_of(c).reach());
  }
}

BlockMask PartCounter::sift(const Sieve& sieve) {
  if (!small_) return {~std::uint64_t{0}, ~std::uint64_t{0}};
  const std::size_t too_little = std::max<std::size_t>(sieve.least_reach, 1) - 1;
  if (greatest_reach(too_little) == too_little) return {};
  scorer_.kernels.count(scorer_.format, small_block_, small_sizes_);
  return scorer_.kernels.sift(scorer_.format, small_sizes_, reach_, sieve);
}

PartSizes PartCounter::sizes_of(std::size_t column) {
  if (scorer_.format.has_many_slots()) return wide_sizes_of(column);
  const std::size_t win = scorer_.format.win_slot;
  for (std::size_t slot = 0; slot <= win; ++slot) {
    column_sizes_[slot] = small_ ? small_sizes_[slot][column] : large_sizes_[slot][column];
  }
  return {std::span(column_sizes_).first(win), column_sizes_[win] != 0};
}

PartSizes PartCounter::wide_sizes_of(std::size_t column) const {
  const std::size_t win = scorer_.format.win_slot;
  const WideTally& tally = wide_tallies[column];
  std::vector<std::uint32_t>& sizes = wide_sizes;
  sizes.clear();
  for (const std::uint16_t slot : std::span(tally.used_slots).first(tally.used)) {
    if (slot != win) sizes.push_back(tally.count_by_slot[slot]);
  }
  return {sizes, tally.count_by_slot[win] != 0};
}

}  // namespace bulls
