#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "core/rules/types.hpp"
#include "core/solver/total.hpp"

namespace bulls {

struct BestGuess {
  Code guess;
  Total total;
};

// The best guess so far in one position, and its place in the order. Threads share it.
class Incumbent {
 public:
  // For a guess that is tried out of order, and so must lose every tie.
  static constexpr std::size_t last_place = 0xFFFFFFFF;

  // Without `breaks_ties`, any of the best guesses will do.
  Incumbent(Total limit, bool breaks_ties)
      : best_key_(key_of(limit, 0)), breaks_ties_(breaks_ties) {}

  // An earlier guess that ties must win, or the result would depend on which thread was faster.
  [[nodiscard]] Total limit_for(std::size_t place) const {
    const std::uint64_t best_key = best_key_.load(std::memory_order_relaxed);
    return static_cast<Total>(best_key >> 32) +
           (breaks_ties_ && place < (best_key & last_place) ? 1 : 0);
  }
  void offer(std::size_t place, Code guess, Total total) {
    const std::lock_guard lock(mutex_);
    if (key_of(total, place) >= best_key_) return;
    best_key_ = key_of(total, place);
    best_ = {guess, total};
  }
  [[nodiscard]] std::optional<BestGuess> best() const { return best_; }

 private:
  // In one word, so that the limit is read without a lock.
  static std::uint64_t key_of(Total total, std::size_t place) {
    return static_cast<std::uint64_t>(total) << 32 | place;
  }

  std::mutex mutex_;
  std::atomic<std::uint64_t> best_key_;
  bool breaks_ties_;
  std::optional<BestGuess> best_;
};

}  // namespace bulls
