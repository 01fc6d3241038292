#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <limits>
#include <optional>

namespace bulls {

// Unwinds work whose deadline has passed.
struct DeadlinePassed {};

// When work must stop: at some time, when another thread calls it off, or never.
class Deadline {
 public:
  using Clock = std::chrono::steady_clock;
  using TimeSource = Clock::time_point (*)();

  // Never passes.
  Deadline() = default;

  // A test gives its own `now`, so that the speed of the machine does not matter.
  static Deadline in(double seconds, TimeSource now = Clock::now) {
    Deadline deadline;
    deadline.now_ = now;
    return deadline.moved_to(seconds);
  }

  // Also passes once `flag`, which must outlive the work, is set.
  [[nodiscard]] Deadline or_when(const std::atomic<bool>& flag) const {
    Deadline deadline = *this;
    deadline.cancel_ = &flag;
    return deadline;
  }

  // The same, but `seconds` from now.
  [[nodiscard]] Deadline moved_to(double seconds) const {
    constexpr double longest = 1e9;  // Keeps the clock's nanoseconds from overflowing.
    const std::chrono::duration<double> wait(std::min(seconds, longest));
    Deadline deadline = *this;
    deadline.end_ = now_() + std::chrono::duration_cast<Clock::duration>(wait);
    return deadline;
  }

  // A deadline that leaves all but `share` of the remaining time for something else.
  [[nodiscard]] Deadline portion(double share) const {
    return end_ ? moved_to(seconds_left() * share) : *this;
  }

  // Infinite without a time limit.
  [[nodiscard]] double seconds_left() const {
    if (!end_) return std::numeric_limits<double>::infinity();
    return std::max(0.0, std::chrono::duration<double>(*end_ - now_()).count());
  }

  [[nodiscard]] bool has_time_limit() const { return end_.has_value(); }
  [[nodiscard]] bool is_cancelled() const {
    return cancel_ != nullptr && cancel_->load(std::memory_order_relaxed);
  }
  [[nodiscard]] bool passed() const { return is_cancelled() || (end_ && now_() >= *end_); }
  void check() const {
    if (passed()) throw DeadlinePassed{};
  }

 private:
  TimeSource now_ = Clock::now;
  std::optional<Clock::time_point> end_;
  const std::atomic<bool>* cancel_ = nullptr;
};

// Checks a deadline now and then, in a loop whose steps are quicker than reading the clock.
class DeadlineChecker {
 public:
  explicit DeadlineChecker(Deadline deadline) : deadline_(deadline) {}

  void step() {
    if (++steps_ % 2048 == 0) deadline_.check();
  }

 private:
  Deadline deadline_;
  unsigned steps_ = 0;
};

}  // namespace bulls
