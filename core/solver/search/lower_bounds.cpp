#include "core/solver/search/lower_bounds.hpp"

namespace bulls {

SizeBounds::SizeBounds(const CellFormat& format, std::size_t reach, std::size_t largest_set)
    : parts_without_win_(std::min(reach, format.most_answers() - 1)),
      parts_beside_win_(std::min(reach - 2, format.most_answers() - 1)) {
  assert(reach >= 2);
  std::size_t saving = 1;
  std::size_t cap = 1;
  for (std::size_t depth = 2; cap < largest_set && cap_count_ < caps_.size(); ++depth) {
    caps_[cap_count_++] = static_cast<std::uint32_t>(cap);
    cap = std::max(parts_without_win_ * saving, depth + parts_beside_win_ * saving) - saving;
    saving += cap;
  }
}

std::size_t SizeBounds::capacity(std::size_t guesses, std::size_t size) const {
  if (guesses == 0) return 0;
  std::size_t most = 1;
  for (; guesses > 1 && most < size; --guesses) {
    most = std::max(parts_without_win_ * most, 1 + parts_beside_win_ * most);
  }
  return std::min(most, size);
}

Total Costs::lower_bound(std::size_t size, std::size_t reach, GuessesLeft left) const {
  if (size == 0) return 0;
  return lower_bound_by(SizeBounds(format_, reach, objective_ == Objective::total ? size : 0), size,
                        left);
}

Total Costs::lower_bound_by(const SizeBounds& bounds, std::size_t size, GuessesLeft left) const {
  if (objective_ == Objective::total) return bounds.of_set(size, left);
  if (objective_ == Objective::losses)
    return static_cast<Total>(size - bounds.capacity(left.count(), size));
  // Those that one guess fewer cannot find need them all.
  if (size > bounds.capacity(left.count(), size)) return impossible;
  return static_cast<Total>(size - bounds.capacity(left.count() - 1, size));
}

const Costs::Table* Costs::make_table(std::size_t number, GuessesLeft left) const {
  const std::lock_guard lock(making_);
  if (const Table* const table = tables_[number]) return table;
  Table& table = made_.emplace_back();
  for (std::size_t reach = 2; reach < reaches && reach <= format_.most_answers() + 1; ++reach) {
    const SizeBounds bounds(format_, reach, sizes);
    for (std::size_t size = 1; size < sizes; ++size)
      table[reach][size] = static_cast<std::int32_t>(lower_bound_by(bounds, size, left));
  }
  return tables_[number] = &table;
}

// Reach n + 1 is a possible secret that separates all n: two guesses at most, and 2n - 1 in all.
// Reach n is one that leaves a single pair, or another guess that separates all: three at most, and
// 2n in all.
bool Costs::is_bound_met(std::size_t size, std::size_t reach, GuessesLeft left) const {
  if (objective_ == Objective::total) return reach >= size && left.allow(3);
  // The last guess is free of charge only where losses are counted.
  const std::size_t spare = objective_ == Objective::worst ? 1 : 0;
  return (reach > size && left.allow(2)) || (reach == size && left.allow(3 + spare)) ||
         left.allow(size + spare);
}

GuessBoundFormula Costs::guess_bound_formula(std::size_t size, std::size_t reach, GuessesLeft left,
                                             Total limit) const {
  const SizeBounds bounds(format_, reach, size);
  GuessBoundFormula sum;
  const bool may_lose = objective_ == Objective::losses;
  sum.largest_part =
      left.is_limited() && !may_lose ? bounds.capacity(left.count() - 1, size) : size;
  const auto need_reach = [&](Total least) {
    sum.least_reach = static_cast<std::size_t>(std::max<Total>(least, 2));
  };
  if (objective_ == Objective::total) {
    sum.base = 3 * size;
    sum.counts_reach = true;
    sum.caps.assign(bounds.later_caps().begin(), bounds.later_caps().end());
    need_reach(static_cast<Total>(sum.base) - limit + 1);
  } else if (may_lose || left.allow(2)) {
    const std::size_t spared = bounds.capacity(left.count() - (may_lose ? 1 : 2), size);
    sum.caps = {static_cast<std::uint32_t>(spared)};
    // Neither a part nor the win spares more secrets than this.
    need_reach((static_cast<Total>(size) - limit) /
                   static_cast<Total>(std::max<std::size_t>(spared, 1)) +
               1);
  } else {
    sum.base = size;
  }
  return sum;
}

}  // namespace bulls
