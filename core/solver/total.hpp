#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace bulls {

// Guesses summed over all the secrets of a set.
using Total = std::int64_t;

// The total of a set that cannot be solved in the guesses left. Above any real total.
inline constexpr Total impossible = Total{1} << 30;

inline std::optional<double> mean_guesses(std::optional<Total> total, std::uint64_t secrets) {
  if (!total) return std::nullopt;
  return static_cast<double>(*total) / static_cast<double>(secrets);
}

// Why the solver stopped where it did.
enum class Stop {
  proved,     // The bounds met.
  heuristic,  // No search was asked for.
  narrow,     // A search of some guesses was asked for.
  book,       // The book has a good guess, but no proof.
  out_of_time,
  cancelled,
  too_many_secrets,  // For a search against the clock.
  too_many_guesses,  // To try them all.
};

// The guesses that a strategy needs for its hardest secrets, and how many those are.
struct WorstCase {
  std::size_t guesses = 0;
  std::uint64_t secrets = 0;

  friend bool operator<(WorstCase a, WorstCase b) {
    return a.guesses != b.guesses ? a.guesses < b.guesses : a.secrets < b.secrets;
  }
};

// What is known of a position's least total.
struct Bounds {
  Total lower = 0;             // Proved.
  std::optional<Total> upper;  // That of a whole strategy, if one was found.
  Stop stop = Stop::proved;
  // Where this is the objective, it is what `stop` speaks of, and the totals need not meet.
  std::optional<WorstCase> worst_case = std::nullopt;

  [[nodiscard]] bool exact() const { return stop == Stop::proved; }
  [[nodiscard]] bool cut_short() const { return stop == Stop::out_of_time; }
};

}  // namespace bulls
