#include "core/solver/kernels/part_counter.hpp"

#include <cassert>
#include <cmath>
#include <cstring>
#include <limits>

namespace bulls {

double PartSizes::bits(std::size_t set_size) const {
  const auto information = [whole = static_cast<double>(set_size)](double size) {
    return size / whole * std::log2(whole / size);
  };
  double sum = possible ? information(1) : 0;
  for (const std::uint32_t size : sizes) sum += size > 0 ? information(size) : 0;
  return sum;
}

// Easy answers have up to 59,049 slots and a guess fills few, so each column lists those it used.
// Counters for all of them would take longer to clear than a short deadline allows, so where the
// secrets are far fewer, the slots share a hash table.
class WideTally {
 public:
  void reset(std::size_t slots, std::size_t rows) {
    for (std::size_t i = 0; i < used_; ++i) counts_[used_places_[i]] = 0;
    used_ = 0;
    const std::size_t hashed = std::max<std::size_t>(std::bit_ceil(2 * rows), 1024);
    hash_mask_ = hashed < slots ? hashed - 1 : 0;
    const std::size_t places = std::min(hashed, slots);
    if (counts_.size() >= places) return;
    counts_.resize(places);
    slots_.resize(places);
    used_places_.resize(places + 1);
  }

  void add(BlockRows block, std::size_t column) {
    std::size_t used = used_;
    for (const std::uint32_t row : block.rows) {
      std::uint16_t slot = 0;
      std::memcpy(&slot, block.cells + (row * block_width + column) * sizeof slot, sizeof slot);
      const std::size_t place = hash_mask_ == 0 ? slot : claim_place(slot);
      used_places_[used] = static_cast<std::uint16_t>(place);
      used += counts_[place]++ == 0 ? 1U : 0U;
    }
    used_ = used;
  }

  PartSizes sizes(std::size_t win_slot, std::vector<std::uint32_t>& sizes) const {
    sizes.clear();
    for (const std::uint16_t place : std::span(used_places_).first(used_)) {
      if ((hash_mask_ == 0 ? place : slots_[place]) != win_slot) sizes.push_back(counts_[place]);
    }
    return {sizes, sizes.size() < used_};
  }

 private:
  std::size_t claim_place(std::uint16_t slot) {
    std::size_t place = (slot * 0x9E3779B1U >> 16) & hash_mask_;
    while (counts_[place] != 0 && slots_[place] != slot) place = (place + 1) & hash_mask_;
    slots_[place] = slot;
    return place;
  }

  std::size_t hash_mask_ = 0;  // 0 where each slot is its own place.
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint16_t> slots_;
  std::vector<std::uint16_t> used_places_;
  std::size_t used_ = 0;
};

struct PartCounter::WideScratch {
  std::array<WideTally, block_width> tallies;
  alignas(64) SlotCounts counts;
  std::vector<std::uint32_t> sizes;
};

thread_local std::vector<std::unique_ptr<PartCounter::WideScratch>> PartCounter::spare_scratch;

PartCounter::PartCounter(const Scorer& scorer, Deadline deadline)
    : scorer_(scorer), deadline_(deadline) {}

PartCounter::~PartCounter() {
  if (wide_scratch_) spare_scratch.push_back(std::move(wide_scratch_));
}

PartCounter::WideScratch& PartCounter::wide() {
  if (wide_scratch_) return *wide_scratch_;
  if (spare_scratch.empty()) {
    // The destructor must not need memory to give it back.
    spare_scratch.reserve(spare_scratch.capacity() + 1);
    spare_scratch.push_back(std::make_unique<WideScratch>());
  }
  wide_scratch_ = std::move(spare_scratch.back());
  spare_scratch.pop_back();
  return *wide_scratch_;
}

void PartCounter::load(BlockRows block, std::size_t columns) {
  start(block.rows.size(), columns);
  for (std::size_t first = 0; first < block.rows.size(); first += max_counted_rows) {
    add({block.cells,
         block.rows.subspan(first, std::min(max_counted_rows, block.rows.size() - first)),
         block.next});
  }
}

void PartCounter::load(std::span<const Code> guesses, std::span<const Code> secrets,
                       std::span<const ScoringTerms> terms) {
  start(secrets.size(), guesses.size());
  for (std::size_t first = 0; first < secrets.size(); first += max_counted_rows) {
    deadline_.check();
    const std::size_t rows = std::min(max_counted_rows, secrets.size() - first);
    scorer_.kernels.score(scorer_.format, guesses, secrets.subspan(first, rows),
                          terms.empty() ? terms : terms.subspan(first, rows), cells_.data());
    add({cells_.data(), std::span(consecutive_rows).first(rows)});
  }
}

void PartCounter::start(std::size_t rows, std::size_t columns) {
  const CellFormat& format = scorer_.format;
  assert(columns <= block_width && scorer_.most_counted_in_bytes <= max_counted_rows);
  columns_ = columns;
  small_ = format.narrow && rows <= scorer_.most_counted_in_bytes;
  by_pairs_ = format.has_many_slots() && format.win_slot <= 255 &&
              rows <= std::min(max_compared_rows, scorer_.most_counted_in_bytes);
  by_slot_ = format.has_many_slots() && format.win_slot <= 255 && !by_pairs_ && rows > 1 &&
             rows <= std::numeric_limits<std::uint16_t>::max();
  if (by_pairs_) return;
  if (by_slot_) {
    wide().counts = {};
  } else if (format.has_many_slots()) {
    for (std::size_t c = 0; c < columns; ++c) {
      if (rows > max_counted_rows) deadline_.check();  // The first use of a large tally is slow.
      wide().tallies[c].reset(format.win_slot + 1, rows);
    }
  } else if (!small_) {
    for (std::size_t slot = 0; slot <= format.win_slot; ++slot) large_sizes_[slot].fill(0);
  }
}

void PartCounter::add(BlockRows block) {
  const CellFormat& format = scorer_.format;
  if (small_ || by_pairs_) {
    small_block_ = block;  // Counted later, unless the reach alone rules the block out.
  } else if (format.narrow) {
    scorer_.kernels.count(format, block, small_sizes_);
    for (std::size_t slot = 0; slot <= format.win_slot; ++slot) {
      for (std::size_t c = 0; c < block_width; ++c) large_sizes_[slot][c] += small_sizes_[slot][c];
    }
  } else if (by_slot_) {
    add_by_slot(block);
  } else if (format.has_many_slots()) {
    for (std::size_t c = 0; c < columns_; ++c) wide().tallies[c].add(block, c);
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

// Likewise, a few columns at a time, so that their counters stay in the fastest cache.
void PartCounter::add_by_slot(BlockRows block) {
  constexpr std::size_t abreast = 32;
  SlotCounts& counts = wide().counts;
  for (std::size_t first = 0; first < columns_; first += abreast) {
    for (const std::uint32_t row : block.rows) {
      const std::uint8_t* const low_bytes = block.cells + 2 * (row * block_width + first);
#pragma GCC unroll 32
      for (std::size_t c = 0; c < abreast; ++c) ++counts[first + c][low_bytes[2 * c]];
    }
  }
}

std::size_t PartCounter::greatest_reach(std::size_t known) {
  if (small_) return scorer_.kernels.reach(scorer_.format, small_block_, known, reach_);
  if (by_pairs_) return greatest_reach(known, every_column);
  if (by_slot_ || !scorer_.format.has_many_slots()) {
    weigh_by_slot({});
    return std::max(known, static_cast<std::size_t>(std::ranges::max(weights_.reach)));
  }
  for (std::size_t c = 0; c < columns_; ++c) known = std::max(known, sizes_of(c).reach());
  return known;
}

std::size_t PartCounter::greatest_reach(std::size_t known, const BlockMask& among) {
  if (by_pairs_)
    return std::max(known,
                    scorer_.kernels.reach_by_pairs(scorer_.format, small_block_, among, reach_));
  std::array<std::uint16_t, block_width> reach;
  find_reach(reach);
  for_each_column(among, columns_,
                  [&](std::size_t c) { known = std::max<std::size_t>(known, reach[c]); });
  return known;
}

void PartCounter::find_reach(std::span<std::uint16_t> reach_by_column) {
  if (small_ || by_pairs_) {
    greatest_reach(CellFormat::narrow_slots);
    std::copy(reach_.begin(), reach_.end(), reach_by_column.begin());
    return;
  }
  if (by_slot_) weigh_by_slot({});
  for (std::size_t c = 0; c < columns_; ++c) {
    reach_by_column[c] = by_slot_ ? static_cast<std::uint16_t>(weights_.reach[c])
                                  : static_cast<std::uint16_t>(sizes_of(c).reach());
  }
}

BlockMask PartCounter::sift(const GuessFilter& filter) {
  if (by_pairs_ && filter.least_reach > 0) {
    scorer_.kernels.weigh_by_pairs(scorer_.format, small_block_, {}, small_weights_);
    return scorer_.kernels.sift(small_weights_, filter);
  }
  if (!small_) return every_column;
  const std::size_t too_little = std::max<std::size_t>(filter.least_reach, 1) - 1;
  if (greatest_reach(too_little) == too_little) return {};
  scorer_.kernels.count(scorer_.format, small_block_, small_sizes_);
  scorer_.kernels.weigh(scorer_.format, small_sizes_, {}, small_weights_);
  return scorer_.kernels.sift(small_weights_, filter);
}

BlockBounds PartCounter::find_bounds(std::span<const std::uint32_t> caps, const BoundRule& rule,
                                     std::int32_t* bounds, std::uint16_t* reach) {
  const Kernels& kernels = scorer_.kernels;
  if (small_) {
    kernels.count(scorer_.format, small_block_, small_sizes_);
    kernels.weigh(scorer_.format, small_sizes_, caps, small_weights_);
    return kernels.small_bounds(small_weights_, rule, bounds, reach);
  }
  if (by_pairs_) {
    kernels.weigh_by_pairs(scorer_.format, small_block_, caps, small_weights_);
    return kernels.small_bounds(small_weights_, rule, bounds, reach);
  }
  if (scorer_.format.has_many_slots() && !by_slot_) {
    weigh_by_column(caps);
  } else {
    weigh_by_slot(caps);
  }
  return kernels.large_bounds(weights_, rule, bounds, reach);
}

void PartCounter::weigh_by_column(std::span<const std::uint32_t> caps) {
  weights_ = {};
  for (std::size_t c = 0; c < columns_; ++c) {
    const PartSizes parts = sizes_of(c);
    std::uint32_t largest = 0;
    std::uint32_t excess = 0;
    for (const std::uint32_t size : parts.sizes) {
      largest = std::max(largest, size);
      for (std::size_t i = 0; i < caps.size() && caps[i] < size; ++i) excess += size - caps[i];
    }
    weights_.reach[c] = static_cast<std::int32_t>(parts.reach());
    weights_.largest[c] = static_cast<std::int32_t>(largest);
    weights_.excess[c] = static_cast<std::int32_t>(excess);
  }
}

// Across the columns, which the compiler turns into vector instructions.
void PartCounter::weigh_by_slot(std::span<const std::uint32_t> caps) {
  if (by_slot_) return scorer_.kernels.weigh_counts(scorer_.format, wide().counts, caps, weights_);
  const std::size_t win = scorer_.format.win_slot;
  for (std::size_t c = 0; c < block_width; ++c)
    weights_.reach[c] = 2 * static_cast<std::int32_t>(large_sizes_[win][c]);
  weights_.largest.fill(0);
  weights_.excess.fill(0);
  for (std::size_t slot = 0; slot < win; ++slot) {
    std::uint32_t at_least_largest = 0;
    for (std::size_t c = 0; c < block_width; ++c) {
      const auto size = static_cast<std::int32_t>(large_sizes_[slot][c]);
      weights_.reach[c] += size != 0 ? 1 : 0;
      weights_.largest[c] = std::max(weights_.largest[c], size);
      at_least_largest |= large_sizes_[slot][c];
    }
    for (std::size_t i = 0; i < caps.size() && caps[i] < at_least_largest; ++i) {
      const auto cap = static_cast<std::int32_t>(caps[i]);
      for (std::size_t c = 0; c < block_width; ++c)
        weights_.excess[c] += std::max(static_cast<std::int32_t>(large_sizes_[slot][c]) - cap, 0);
    }
  }
}

PartSizes PartCounter::sizes_of(std::size_t column) {
  if (by_slot_) {
    const auto counts = std::span(wide().counts[column]).first(scorer_.format.win_slot + 1);
    wide().sizes.assign(counts.begin(), counts.end() - 1);
    return {wide().sizes, counts.back() != 0};
  }
  if (by_pairs_) {
    wide().tallies[column].reset(scorer_.format.win_slot + 1, small_block_.rows.size());
    wide().tallies[column].add(small_block_, column);
  }
  if (scorer_.format.has_many_slots())
    return wide().tallies[column].sizes(scorer_.format.win_slot, wide().sizes);
  const std::size_t win = scorer_.format.win_slot;
  for (std::size_t slot = 0; slot <= win; ++slot) {
    column_sizes_[slot] = small_ ? small_sizes_[slot][column] : large_sizes_[slot][column];
  }
  return {std::span(column_sizes_).first(win), column_sizes_[win] != 0};
}

}  // namespace bulls
