#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <optional>

#include "core/rules/types.hpp"
#include "core/solver/bounds.hpp"

namespace bulls {

// How far the search of one position has come.
struct SearchProgress {
  struct GuessesTried {
    std::size_t tried = 0;
    std::size_t guesses = 0;
  };

  Total lower = 0;
  std::optional<Total> upper;
  // For the worst case: no fewer guesses are enough, and the bounds count the secrets that need
  // so many.
  std::optional<std::size_t> worst;
  // Of the first guesses, and of the second guesses in the parts that are being searched.
  std::array<GuessesTried, 2> guesses_tried;
};

// The progress that searching threads write while another reads.
class SharedProgress {
  struct Counters {
    std::atomic<std::size_t> tried = 0;
    std::atomic<std::size_t> guesses = 0;
  };

 public:
  void start(Total lower_bound, std::size_t worst = 0) {
    worst_ = worst;
    lower_ = lower_bound;
    upper_ = impossible;
  }
  void raise_lower(Total bound) { lower_ = std::max(lower_.load(), bound); }
  void offer_upper(Total total) {
    Total known = upper_;
    while (total < known && !upper_.compare_exchange_weak(known, total)) {
    }
  }

  void offer_guess(Code guess, Total total) {
    if (on_better_guess_ && total < upper_) on_better_guess_(guess);
    offer_upper(total);
  }

  // While it lives, any thread may tell it of a first guess that beats the best so far.
  class Listener {
   public:
    Listener(SharedProgress& progress, std::function<void(Code)> listen) : progress_(progress) {
      progress.on_better_guess_ = std::move(listen);
    }
    ~Listener() { progress_.on_better_guess_ = nullptr; }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

   private:
    SharedProgress& progress_;
  };

  // While it lives, the guesses of one set are added to the counters of its depth. Only the first
  // two depths have any.
  class Tally {
   public:
    Tally(SharedProgress* progress, std::size_t depth, std::size_t guesses)
        : tried_counters_(progress != nullptr && depth < 2 ? &progress->guesses_tried_[depth]
                                                           : nullptr),
          guesses_(guesses) {
      if (tried_counters_ != nullptr) tried_counters_->guesses += guesses;
    }
    ~Tally() {
      if (tried_counters_ == nullptr) return;
      tried_counters_->tried -= tried_;
      tried_counters_->guesses -= guesses_;
    }
    Tally(const Tally&) = delete;
    Tally& operator=(const Tally&) = delete;

    void count(std::size_t tried) {
      if (tried_counters_ == nullptr) return;
      tried_ += tried;
      tried_counters_->tried += tried;
    }

   private:
    Counters* tried_counters_;
    std::size_t guesses_;
    std::atomic<std::size_t> tried_ = 0;
  };

  [[nodiscard]] SearchProgress progress() const {
    SearchProgress now;
    now.lower = lower_;
    if (const std::size_t worst = worst_; worst > 0) now.worst = worst;
    if (const Total upper = upper_; upper < impossible) now.upper = upper;
    for (std::size_t depth = 0; depth < guesses_tried_.size(); ++depth) {
      const std::size_t guesses = guesses_tried_[depth].guesses;
      now.guesses_tried[depth] = {std::min<std::size_t>(guesses_tried_[depth].tried, guesses),
                                  guesses};
    }
    return now;
  }

 private:
  std::atomic<std::size_t> worst_ = 0;
  std::atomic<Total> lower_ = 0;
  std::atomic<Total> upper_ = impossible;
  std::array<Counters, 2> guesses_tried_;
  std::function<void(Code)> on_better_guess_;
};

}  // namespace bulls
