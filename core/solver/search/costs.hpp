#pragma once

#include <array>
#include <vector>

#include "core/solver/options.hpp"
#include "core/solver/search/floors.hpp"

namespace bulls {

// The lower bound of any first guess in one set is `base`, less its reach if that counts, plus its
// parts' excess over the `caps`.
struct GuessBoundFormula {
  std::size_t base = 0;
  bool counts_reach = false;
  std::vector<std::uint32_t> caps;
  std::size_t largest_part = 0;  // A larger one cannot be solved in the guesses left.
  std::size_t least_reach = 2;   // With less, the lower bound reaches the limit.
};

// All that the search needs to know of its objective. For `total`, a set's cost is its guesses
// summed over its secrets. For `worst`, the guesses left are limited, and the cost, which the
// search also calls a total, is the number of secrets that need them all. For `losses`, it is the
// number of secrets that they do not find.
//
// Wherever a `reach` is given, no guess has more in the set.
class Costs {
 public:
  Costs(const CellFormat& format, Objective objective);

  [[nodiscard]] Objective objective() const { return objective_; }

  // What a set's first guess adds to the costs of its parts.
  [[nodiscard]] Total of_first_guess(std::size_t size, GuessesLeft left) const {
    if (objective_ == Objective::losses) return 0;
    return objective_ == Objective::total || !left.allow(2) ? static_cast<Total>(size) : 0;
  }

  // Whether a set's lower bound is its cost whatever its secrets are: there are one or two, which
  // are guessed in turn, or a last guess finds one and loses the rest.
  [[nodiscard]] bool is_trivial(std::size_t size, GuessesLeft left) const {
    return size <= 2 || (objective_ == Objective::losses && !left.allow(2));
  }

  [[nodiscard]] Total lower_bound(std::size_t size, std::size_t reach, GuessesLeft left) const {
    if (size < sizes && reach < reaches && !left.is_limited()) return unlimited_[reach][size];
    return compute_lower_bound(size, reach, left);
  }
  // Whether a set meets its lower bound, given that some guess has just this reach in it.
  [[nodiscard]] bool is_bound_met(std::size_t size, std::size_t reach, GuessesLeft left) const;

  [[nodiscard]] GuessBoundFormula guess_bound_formula(std::size_t size, std::size_t reach,
                                                      GuessesLeft left, Total limit) const;

 private:
  // The lower bounds that are asked for most are looked up.
  static constexpr std::size_t sizes = 128;
  static constexpr std::size_t reaches = 30;

  [[nodiscard]] Total compute_lower_bound(std::size_t size, std::size_t reach,
                                          GuessesLeft left) const;

  const CellFormat& format_;
  Objective objective_;
  std::array<std::array<std::uint16_t, sizes>, reaches> unlimited_{};
};

}  // namespace bulls
