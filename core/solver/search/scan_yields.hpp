#pragma once

#include <atomic>

#include "core/solver/bounds.hpp"
#include "core/solver/kernels/multiset_kernels.hpp"

namespace bulls {

// How much each kind of step of a scan has raised the bounds of parts. That differs from one game
// to another, so it is learnt. It only puts steps in order, and no exact result depends on it.
//
// Threads share it without a lock, since a count that is lost does no harm. A kind that has been
// seen often is no longer counted, and so its memory stays in every thread's cache.
class ScanYields {
 public:
  static constexpr std::size_t sizes = 64;  // A part of so many secrets or more is not scanned.

  static std::size_t kind_of(MultisetScan::Step step, std::size_t size, std::size_t ceiling) {
    return (static_cast<std::size_t>(step) * ceilings + ceiling) * sizes + size % sizes;
  }

  // The rows that such steps have read for each unit that they gained. It is 0 for a kind that has
  // not been tried, which therefore comes first.
  [[nodiscard]] float rows_per_gain(std::size_t kind) const {
    return rows_per_gain_[kind].load(std::memory_order_relaxed);
  }

  void note(std::size_t kind, Total gain) {
    constexpr std::uint32_t one_step = 1 << 16;  // The gains are counted below it.
    constexpr std::uint32_t enough_steps = 1024;
    constexpr std::size_t overhead_in_rows = 12;
    std::uint32_t counts = counts_[kind].load(std::memory_order_relaxed);
    if (counts >= enough_steps * one_step) return;
    counts += one_step + static_cast<std::uint32_t>(std::min<Total>(gain, 16));
    counts_[kind].store(counts, std::memory_order_relaxed);
    const std::size_t rows = (counts / one_step + 1) * (kind % sizes + overhead_in_rows);
    rows_per_gain_[kind].store(static_cast<float>(rows) / static_cast<float>(counts % one_step + 1),
                               std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t ceilings = most_reach_in(longest_by_multiset + 1) + 1;
  static constexpr std::size_t kinds =
      (static_cast<std::size_t>(MultisetScan::Step::done) + 1) * ceilings * sizes;

  std::array<std::atomic<float>, kinds> rows_per_gain_{};
  std::array<std::atomic<std::uint32_t>, kinds> counts_{};
};

}  // namespace bulls
