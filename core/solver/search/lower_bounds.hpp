#pragma once

#include <array>
#include <atomic>
#include <list>
#include <mutex>
#include <vector>

#include "core/solver/kernels/part_counter.hpp"
#include "core/solver/options.hpp"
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

// The lower bound of any first guess in one set is `base`, less its reach if that counts, plus its
// parts' excess over the `caps`.
struct GuessBoundFormula {
  std::size_t base = 0;
  bool counts_reach = false;
  std::vector<std::uint32_t> caps;
  std::size_t largest_part = 0;  // A larger one cannot be solved in the guesses left.
  std::size_t least_reach = 2;   // With less, the lower bound reaches the limit.
};

// All that the search needs to know of its objective: what a set costs, and lower bounds on that.
// For `total`, a set's cost is its guesses summed over its secrets. For `worst`, the guesses left
// are limited, and the cost, which the search also calls a total, is the number of secrets that
// need them all. For `losses`, it is the number of secrets that they do not find.
//
// Wherever a `reach` is given, no guess has more in the set.
class Costs {
  static constexpr std::size_t sizes = 256;
  static constexpr std::size_t reaches = 30;
  using Table = std::array<std::array<std::int32_t, sizes>, reaches>;

 public:
  Costs(const CellFormat& format, Objective objective) : format_(format), objective_(objective) {}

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

  // The lower bounds of sets with so many guesses left. Those asked for most are looked up.
  class LowerBounds {
   public:
    LowerBounds(const Costs& costs, GuessesLeft left)
        : costs_(costs),
          left_(left),
          table_(costs.table_for(left)),
          tabulated_(table_ != nullptr ? sizes : 0) {}
    Total operator()(std::size_t size, std::size_t reach) const {
      return size < tabulated_ && reach < reaches ? (*table_)[reach][size]
                                                  : costs_.lower_bound(size, reach, left_);
    }

   private:
    const Costs& costs_;
    GuessesLeft left_;
    const Table* table_;
    std::size_t tabulated_;
  };
  [[nodiscard]] Total lower_bound(std::size_t size, std::size_t reach, GuessesLeft left) const;
  // Whether a set meets its lower bound, given that some guess has just this reach in it.
  [[nodiscard]] bool is_bound_met(std::size_t size, std::size_t reach, GuessesLeft left) const;

  [[nodiscard]] GuessBoundFormula guess_bound_formula(std::size_t size, std::size_t reach,
                                                      GuessesLeft left, Total limit) const;

 private:
  // It is made when first needed. There is none where many guesses are left, but not any number.
  [[nodiscard]] const Table* table_for(GuessesLeft left) const {
    if (left.is_limited() && left.allow(tables_.size() - 1)) return nullptr;
    const std::size_t number = left.is_limited() ? left.count() + 1 : 0;
    const Table* const table = tables_[number].load(std::memory_order_acquire);
    return table != nullptr ? table : make_table(number, left);
  }
  [[nodiscard]] Total lower_bound_by(const SizeBounds& bounds, std::size_t size,
                                     GuessesLeft left) const;
  const Table* make_table(std::size_t number, GuessesLeft left) const;

  const CellFormat& format_;
  Objective objective_;
  mutable std::array<std::atomic<const Table*>, 16> tables_{};
  mutable std::mutex making_;
  mutable std::list<Table> made_;
};

}  // namespace bulls
