#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace bulls {

// How many games were won in each number of guesses.
struct GuessCounts {
  std::map<std::size_t, std::uint64_t> games_by_guesses;
  // The games that were lost, if anyone counts them. They are no part of the sums below.
  std::optional<std::uint64_t> lost = std::nullopt;

  void add(std::size_t guesses) { ++games_by_guesses[guesses]; }

  [[nodiscard]] std::uint64_t games() const {
    std::uint64_t sum = 0;
    for (const auto& entry : games_by_guesses) sum += entry.second;
    return sum;
  }
  [[nodiscard]] std::uint64_t total() const {
    std::uint64_t sum = 0;
    for (const auto& entry : games_by_guesses) sum += entry.first * entry.second;
    return sum;
  }
  [[nodiscard]] std::optional<double> mean() const {
    if (games_by_guesses.empty()) return std::nullopt;
    return static_cast<double>(total()) / static_cast<double>(games());
  }
  [[nodiscard]] std::optional<std::size_t> worst() const {
    if (games_by_guesses.empty()) return std::nullopt;
    return games_by_guesses.rbegin()->first;
  }
};

}  // namespace bulls
