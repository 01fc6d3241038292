#include "core/solver/search/partition.hpp"

#include <utility>

namespace bulls {

SetScorer::SetScorer(const Subset& set) : set_(set) {
  constexpr std::size_t most_laid_out = 1 << 13;
  if (set.size() > most_laid_out) return;
  planes_.resize((set.size() + block_width - 1) / block_width);
  for (std::size_t first = 0; first < set.size(); first += block_width)
    lay_out(first, planes_[first / block_width]);
}

void SetScorer::lay_out(std::size_t first, Planes& planes) const {
  std::array<Code, block_width> secrets;
  const std::size_t count = std::min(block_width, set_.size() - first);
  for (std::size_t i = 0; i < count; ++i) secrets[i] = set_.table->secret(set_.rows[first + i]);
  set_.table->scorer().kernels.transpose(set_.format(), std::span(secrets).first(count), planes);
}

void SetScorer::find_slots(Code guess, Scratch<std::uint16_t>& slots) const {
  slots.resize(set_.size() + block_width);
  const Scorer& scorer = set_.table->scorer();
  Planes passing;
  for (std::size_t first = 0; first < set_.size(); first += block_width) {
    if (planes_.empty()) lay_out(first, passing);
    const Planes& planes = planes_.empty() ? passing : planes_[first / block_width];
    scorer.kernels.answer(scorer.format, planes, guess, &slots[first]);
  }
}

std::span<const Subset> Partition::split(const SetScorer& set_scorer, Code guess) {
  constexpr std::size_t most_dealt = 512;
  const Subset& set = set_scorer.set();
  set_scorer.find_slots(guess, slots_);
  parts_.clear();
  if (set.format().narrow && set.size() <= most_dealt) {
    deal(set);
  } else {
    sort(set);
  }
  return parts_;
}

// Every slot has room for the whole set, so one pass is enough. Each step has to wait for the last
// one that had the same slot, so it goes from the middle both ways, which lets two steps overlap.
void Partition::deal(const Subset& set) {
  const std::size_t win = set.format().win_slot;
  const std::size_t size = set.size();
  const std::size_t middle = size / 2;
  if (rows_.size() < (win + 1) * size) rows_.resize((win + 1) * size);
  std::array<Row*, CellFormat::narrow_slots> firsts;
  std::array<Row*, CellFormat::narrow_slots> ends;
  for (std::size_t slot = 0; slot <= win; ++slot)
    firsts[slot] = ends[slot] = &rows_[slot * size + middle];
  const std::uint16_t* const slots = slots_.data();
  const Row* const rows = set.rows.data();
  for (std::size_t i = 0; i < middle; ++i) {
    *--firsts[slots[middle - 1 - i]] = rows[middle - 1 - i];
    *ends[slots[middle + i]]++ = rows[middle + i];
  }
  if (size % 2 == 1) *ends[slots[size - 1]]++ = rows[size - 1];
  for (std::size_t slot = 0; slot < win; ++slot) {
    if (firsts[slot] != ends[slot]) parts_.push_back({set.table, {firsts[slot], ends[slot]}});
  }
}

// A counting sort, which keeps each part in rising order.
void Partition::sort(const Subset& set) {
  const std::size_t win = set.format().win_slot;
  const std::span slots = std::span(slots_).first(set.size());
  // Each call leaves the counters at 0 again, since colours have too many slots to clear them all.
  thread_local std::vector<std::uint32_t> scratch;
  thread_local std::vector<std::uint16_t> used;
  if (scratch.size() <= win) scratch.resize(win + 1);
  std::uint32_t* const next = scratch.data();
  used.clear();
  for (const std::uint16_t slot : slots) {
    if (next[slot]++ == 0) used.push_back(slot);
  }
  std::sort(used.begin(), used.end());
  rows_.resize(set.size());
  std::uint32_t placed = 0;
  for (const std::uint16_t slot : used) {
    const std::uint32_t size = std::exchange(next[slot], placed);
    if (slot != win) parts_.push_back({set.table, {&rows_[placed], size}});
    placed += size;
  }
  for (std::size_t i = 0; i < slots.size(); ++i) rows_[next[slots[i]]++] = set.rows[i];
  for (const std::uint16_t slot : used) next[slot] = 0;
}

}  // namespace bulls
