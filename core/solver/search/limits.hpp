#pragma once

// The limits of a search, and the bound that it gives.

#include <cassert>
#include <cstddef>
#include <optional>

#include "core/solver/bounds.hpp"

namespace bulls {

// What is known of a set's least total: it is `total` if exact, and otherwise no less.
struct Bound {
  Total total = 0;
  bool exact = false;
};

inline Bound stronger(Bound a, Bound b) {
  return a.exact || (!b.exact && a.total >= b.total) ? a : b;
}

// How many more guesses a game may take.
class GuessesLeft {
 public:
  // No limit.
  constexpr GuessesLeft() = default;
  explicit constexpr GuessesLeft(std::size_t count) : count_(count) {}

  [[nodiscard]] constexpr bool is_limited() const { return count_ != no_limit; }
  [[nodiscard]] constexpr bool allow(std::size_t guesses) const { return guesses <= count_; }
  [[nodiscard]] constexpr std::size_t count() const {
    assert(is_limited());
    return count_;
  }
  [[nodiscard]] constexpr GuessesLeft after_one() const {
    assert(allow(1));
    return is_limited() ? GuessesLeft(count_ - 1) : *this;
  }

 private:
  static constexpr std::size_t no_limit = ~std::size_t{0};
  std::size_t count_ = no_limit;
};

// Which guesses a search tries in each position.
struct SearchWidth {
  std::optional<std::size_t> width = std::nullopt;  // It tries only so many, the most promising.
  bool sampled = false;                             // They come from a sample of the guesses.

  // An exhaustive search drops a guess only when it is proved no better than another, so the totals
  // found are the least there are.
  [[nodiscard]] bool is_exhaustive() const { return !width && !sampled; }
};

}  // namespace bulls
