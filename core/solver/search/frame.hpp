#pragma once

// What the search keeps while it tries the guesses of one set. The details of threads, checkpoints
// and progress are here, so that the steps in search.cpp only call on them.

#include <atomic>
#include <mutex>
#include <optional>

#include "core/solver/search/engine.hpp"
#include "core/solver/search/node.hpp"

namespace bulls {

// The best guess so far in one set, and its place in the order that breaks ties. Threads share it.
class Incumbent {
 public:
  // For a guess that is tried out of order, and so must lose every tie.
  static constexpr std::size_t last_place = 0xFFFFFFFF;

  // Without `breaks_ties`, any of the best guesses will do.
  Incumbent(Total limit, bool breaks_ties)
      : best_key_(key_of(limit, 0)), breaks_ties_(breaks_ties) {}

  // The total that a guess in this place has to beat. An earlier guess that ties must win, or the
  // result would depend on which thread was faster.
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
  // The total and the place share one word, so that both are read without a lock.
  static std::uint64_t key_of(Total total, std::size_t place) {
    return static_cast<std::uint64_t>(total) << 32 | place;
  }

  std::mutex mutex_;
  std::atomic<std::uint64_t> best_key_;
  bool breaks_ties_;
  std::optional<BestGuess> best_;
};

// Counts one node, and tells the checkpoint and the progress line, if there are any, how its search
// is going.
class Reporter {
 public:
  Reporter(Engine& engine, const Node& node, SharedProgress* progress)
      : node_(node),
        log_(engine.checkpoint_log ? &*engine.checkpoint_log : nullptr),
        progress_(progress) {
    if (log_ != nullptr) start_ = CheckpointLog::Clock::now();
    engine.nodes.fetch_add(1, std::memory_order_relaxed);
  }

  void begin_guesses(std::size_t count, SearchWidth search_width) {
    if (log_ != nullptr)
      open_set_.emplace(*log_, node_.secrets(), node_.left, search_width,
                        node_.restriction().key());
    tally_.emplace(progress_, node_.depth, count);
  }
  // The lower bound that an earlier run proved for the guess, or 0.
  [[nodiscard]] Total saved_bound(Code guess) const {
    return open_set_ ? open_set_->bound_of(guess) : 0;
  }
  // `total` is exact if it is below `limit`, and otherwise a lower bound.
  void report_guess(Code guess, Total total, Total limit) {
    if (open_set_) open_set_->note(guess, total);
    if (total < limit && progress_ != nullptr && node_.depth == 0)
      progress_->offer_guess(guess, total);
  }
  // Whether they were searched or skipped.
  void count_guesses(std::size_t count) { tally_->count(count); }
  void end_guesses() {
    if (open_set_) open_set_->finish();
  }
  void report_set() {
    if (log_ != nullptr && node_.key) log_->note(*node_.key, node_.bound, start_);
  }

 private:
  const Node& node_;
  CheckpointLog* log_;
  SharedProgress* progress_;
  CheckpointLog::Clock::time_point start_;
  std::optional<CheckpointLog::OpenSet> open_set_;
  std::optional<SharedProgress::Tally> tally_;
};

// One call of the search on one set. It lasts only for that call, while the node lasts as long as
// the guess that made it.
class Frame {
 public:
  Frame(Engine& engine, Node& searched, Total limit, bool orders_all, SharedProgress* progress)
      : node(searched),
        incumbent(limit, orders_all),
        reporter(engine, searched, progress),
        engine_(engine) {}
  ~Frame() { node.release(); }
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;

  // Whether the set's own lower bound shows that no guess from `place` on can beat the best.
  [[nodiscard]] bool is_settled(std::size_t place = 0) const {
    return incumbent.limit_for(place) <= node.bound.total;
  }

  // The `guesses` must last until they have all been tried. Only at the root does it matter which
  // of the best words is chosen.
  void begin_guesses(std::span<const BoundedGuess> guesses, SearchWidth search_width,
                     bool is_root) {
    guesses_ = guesses;
    if (is_root) secrets_ = node.secrets();
    reporter.begin_guesses(guesses.size(), search_width);
  }
  // The most promising word is tried first, but may have to lose a tie to a more familiar one.
  [[nodiscard]] std::size_t place_of(std::size_t index) const {
    if (secrets_.empty()) return index;
    const Code guess = guesses_[index].guess;
    const bool is_possible = std::ranges::binary_search(secrets_, guess);
    return engine_.rules().rank_among_equals(guess, is_possible) * guesses_.size() + index;
  }

  // Calls `try_guess(index)` for each guess but the first. It shares out those that are left as
  // soon as another thread is idle, if the set is large enough to keep it busy.
  template <typename TryGuess>
  void for_each_later_guess(const TryGuess& try_guess) {
    const std::size_t count = guesses_.size();
    // Most guesses are refuted in under a microsecond, so they are taken in runs.
    const std::size_t run =
        std::clamp<std::size_t>(count / std::max<std::size_t>(node.size() / 4, 32), 1, 64);
    const auto try_run = [&](std::size_t first) {
      const std::size_t end = std::min(first + run, count);
      for (std::size_t index = first; index < end; ++index) try_guess(index);
      reporter.count_guesses(end - first);
    };
    const bool may_share = node.size() >= engine_.thresholds.smallest_shared;
    std::size_t next = 1;
    for (; next < count && !(may_share && engine_.workers.has_idle()); next += run) try_run(next);
    if (next >= count) return;
    engine_.workers.for_each((count - next + run - 1) / run,
                             [&](std::size_t number) { try_run(next + number * run); });
  }

  Node& node;
  Incumbent incumbent;
  Reporter reporter;

 private:
  Engine& engine_;

  std::span<const BoundedGuess> guesses_;
  std::vector<Code> secrets_;  // Only at the root.
};

}  // namespace bulls
