#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bulls {

// Guesses summed over all the secrets of a set.
using Total = std::int64_t;

// The total of a set that cannot be solved in the guesses left. Above any real total.
inline constexpr Total impossible = Total{1} << 30;

inline std::optional<double> mean_guesses(std::optional<Total> total, std::uint64_t secrets) {
  if (!total) return std::nullopt;
  return static_cast<double>(*total) / static_cast<double>(secrets);
}

// What a strategy comes to within some tries. Lower is better, and `lost` counts first.
struct TriesCost {
  Total lost = 0;   // The secrets that are not found within the tries.
  Total total = 0;  // The guesses played. A secret that is lost uses every try.

  TriesCost operator+(const TriesCost& other) const {
    return {lost + other.lost, total + other.total};
  }
  TriesCost operator-(const TriesCost& other) const {
    return {lost - other.lost, total - other.total};
  }
  // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion): generated code.
  friend auto operator<=>(const TriesCost&, const TriesCost&) = default;
};
inline constexpr TriesCost impossible_cost{impossible, impossible};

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
inline constexpr std::array<std::string_view, 8> stop_names{
    "proved",      "heuristic", "narrow",           "book",
    "out of time", "cancelled", "too many secrets", "too many guesses"};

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
  // There is no other way to make one, so that no proof is claimed by an oversight.
  Bounds(Total proved, std::optional<Total> found, Stop reason,
         std::optional<WorstCase> worst = std::nullopt)
      : lower(proved), upper(found), stop(reason), worst_case(worst) {}

  Total lower;                 // Proved.
  std::optional<Total> upper;  // That of a whole strategy, if one was found.
  Stop stop;
  // Where this is the objective, it is what `stop` speaks of, and the totals need not meet.
  std::optional<WorstCase> worst_case;

  // The secrets that the strategy does not find within the tries left. The totals then count the
  // guesses played until the tries run out, and the least is among strategies that lose so few.
  Total lost = 0;

  [[nodiscard]] bool exact() const { return stop == Stop::proved; }
  [[nodiscard]] bool cut_short() const { return stop == Stop::out_of_time; }
};

}  // namespace bulls
