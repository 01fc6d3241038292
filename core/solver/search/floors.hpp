#pragma once

#include <array>

#include "core/solver/kernels/part_counter.hpp"
#include "core/solver/search/limits.hpp"

namespace bulls {

// Lower bounds on totals from sizes alone, for a set in which no guess has a reach above `reach`.
// A subset never has more parts than its set, so they hold for all its subsets too.
//
// Claim: for every depth d there is a saving D(d) such that any n secrets cost at least
// d * n - D(d). D(1) = 0, and D(2) = 1 because a guess wins for one secret at most. Let the first
// guess win for w secrets (0 or 1) and leave k other parts, so that 2 * w + k <= reach. The total
// is n plus the parts' totals, which is at least n + d * (n - w) - k * D(d). So D(d + 1) is the
// greatest d * w + k * D(d).
//
// The steps D(d + 1) - D(d), the *caps*, rise with d. The best of these bounds is therefore n plus
// what n has above each cap.
class SizeBounds {
 public:
  SizeBounds(const CellFormat& format, std::size_t reach, std::size_t largest_set);

  // For `size` secrets, with `left` guesses allowed.
  [[nodiscard]] Total of_set(std::size_t size, GuessesLeft left) const {
    if (left.is_limited() && size > capacity(left.count(), size)) return impossible;
    auto total = static_cast<Total>(size);
    for (std::size_t d = 0; d < cap_count_ && size > caps_[d]; ++d) {
      total += static_cast<Total>(size - caps_[d]);
    }
    return total;
  }

  // A first guess has a lower bound of 3 * size, less its reach, plus its parts' excess over these
  // caps.
  [[nodiscard]] std::span<const std::uint32_t> later_caps() const {
    return std::span(caps_).first(cap_count_).subspan(std::min<std::size_t>(cap_count_, 1));
  }

  // The most of `size` secrets that so many guesses can find.
  [[nodiscard]] std::size_t capacity(std::size_t guesses, std::size_t size) const;

 private:
  // The most parts besides the win, for a guess that cannot be the secret and for one that can.
  std::size_t parts_without_win_;
  std::size_t parts_beside_win_;
  // Dropping the later caps of a deep, thin tree would only weaken the bound.
  std::array<std::uint32_t, max_symbols> caps_;
  std::size_t cap_count_ = 0;
};

}  // namespace bulls
