#include "core/solver/search/partition.hpp"

#include <utility>

namespace bulls {

Answerer::Answerer(const Subset& set) : set_(set) {
  constexpr std::size_t most_laid_out = 1 << 13;
  if (set.size() > most_laid_out) return;
  planes_.reset(new Planes[(set.size() + block_width - 1) / block_width]);
  for (std::size_t first = 0; first < set.size(); first += block_width)
    lay_out(first, planes_[first / block_width]);
}

void Answerer::lay_out(std::size_t first, Planes& planes) const {
  std::array<Code, block_width> secrets;
  const std::size_t count = std::min(block_width, set_.size() - first);
  for (std::size_t i = 0; i < count; ++i) secrets[i] = set_.table->guess(set_.rows[first + i]);
  set_.table->scorer().kernels.turn(set_.format(), std::span(secrets).first(count), planes);
}

void Answerer::find_slots(Code guess, std::vector<std::uint16_t>& slots) const {
  slots.resize(set_.size() + block_width);
  const Scorer& scorer = set_.table->scorer();
  Planes passing;
  for (std::size_t first = 0; first < set_.size(); first += block_width) {
    if (!planes_) lay_out(first, passing);
    const Planes& planes = planes_ ? planes_[first / block_width] : passing;
    scorer.kernels.answer(scorer.format, planes, guess, &slots[first]);
  }
}

std::span<const Subset> Partition::split(const Answerer& answerer, Code guess) {
  constexpr std::size_t most_dealt = 512;
  const Subset& set = answerer.set();
  answerer.find_slots(guess, slots_);
  parts_.clear();
  set.format().narrow&& set.size() <= most_dealt ? deal(set) : sort(set);
  return parts_;
}

// Every slot has room for the whole set, so one pass is enough.
void Partition::deal(const Subset& set) {
  const std::size_t win = set.format().win_slot;
  const std::size_t size = set.size();
  rows_.resize((win + 1) * size);
  std::array<Row*, CellFormat::narrow_slots> ends;
  for (std::size_t slot = 0; slot <= win; ++slot) ends[slot] = &rows_[slot * size];
  const std::uint16_t* slot_of_row = slots_.data();
  for (const Row row : set.rows) *ends[*slot_of_row++]++ = row;
  for (std::size_t slot = 0; slot < win; ++slot) {
    const Row* first = &rows_[slot * size];
    if (first != ends[slot]) parts_.push_back({set.table, {first, ends[slot]}});
  }
}

// A counting sort, which keeps each part in rising order.
void Partition::sort(const Subset& set) {
  const std::size_t win = set.format().win_slot;
  const std::span slots = std::span(slots_).first(set.size());
  // All is 0 again between calls, since easy answers have too many slots to clear them all.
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
