#include "core/solver/search/partition.hpp"

namespace bulls {

void Partition::group(const Subset& set, std::span<const std::uint32_t> slots) {
  const std::size_t win = set.format().win_slot;
  // A counting sort, which keeps each part in rising order. All is 0 again between calls.
  thread_local std::vector<std::uint32_t> scratch;
  if (scratch.size() <= win) scratch.resize(win + 1);
  std::uint32_t* const next = scratch.data();
  for (const std::uint32_t slot : slots) ++next[slot];
  parts_.reserve(std::min(win, set.size()));
  std::uint32_t placed = 0;
  for (std::size_t slot = 0; slot <= win; ++slot) {
    const std::uint32_t size = next[slot];
    if (size != 0 && slot != win) parts_.push_back({set.table, {&rows_[placed], size}});
    next[slot] = placed;
    placed += size;
  }
  for (std::size_t i = 0; i < slots.size(); ++i) rows_[next[slots[i]]++] = set.rows[i];
  std::fill_n(next, win + 1, 0);
  std::sort(parts_.begin(), parts_.end(),
            [](const Subset& a, const Subset& b) { return a.size() > b.size(); });
}

}  // namespace bulls
