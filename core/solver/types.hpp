#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace bulls {

// Guesses summed over all the secrets of a set.
using Total = std::int64_t;

// The total of a set that cannot be solved in the guesses left. Above any real total.
inline constexpr Total impossible = Total{1} << 30;

// As a number of guesses left or of guesses to try: no limit.
inline constexpr std::size_t unlimited = std::size_t{1} << 30;

inline std::optional<double> mean_guesses(std::optional<Total> total, std::size_t secrets) {
  if (!total) return std::nullopt;
  return static_cast<double>(*total) / static_cast<double>(secrets);
}

// What is known of a set's least total: it is `total` if exact, and otherwise no less.
struct Bound {
  Total total = 0;
  bool exact = false;
};

// Unwinds work whose deadline has passed.
struct OutOfTime {};

class Deadline {
 public:
  // Never passes.
  Deadline() = default;

  static Deadline in(double seconds) {
    constexpr double longest = 1e9;  // Keeps the clock's nanoseconds from overflowing.
    const std::chrono::duration<double> wait(std::min(seconds, longest));
    Deadline deadline;
    deadline.end_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
    return deadline;
  }

  // A deadline that leaves all but `share` of the remaining time for something else.
  [[nodiscard]] Deadline portion(double share) const {
    if (!end_) return {};
    return in(std::chrono::duration<double>(*end_ - Clock::now()).count() * share);
  }

  [[nodiscard]] bool is_set() const { return end_.has_value(); }
  [[nodiscard]] bool passed() const { return end_ && Clock::now() >= *end_; }
  void check() const {
    if (passed()) throw OutOfTime{};
  }

 private:
  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> end_;
};

}  // namespace bulls
