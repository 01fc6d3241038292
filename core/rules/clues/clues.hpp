// The secrets that fit some turns, found from the turns and not from a list of all the secrets.
// docs/solver.md has the method. The problem is NP-complete, so every step takes a deadline.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "core/rules/clues/constraints.hpp"
#include "core/rules/clues/multiset_graph.hpp"
#include "core/rules/secrets.hpp"
#include "core/support/deadline.hpp"
#include "core/support/random.hpp"

namespace bulls {

// The fruit of drawing codes at random and keeping those that fit.
struct Draws {
  std::vector<Code> secrets;  // Each is as likely as any other that fits, and may come twice.
  std::uint64_t tries = 0;
};

// Whatever is not said to stop at the deadline throws `DeadlinePassed`.
class Clues {
 public:
  // Only the secrets that start with `prefix` are of interest.
  Clues(const Rules& rules, std::span<const Turn> turns, Deadline deadline,
        std::span<const Symbol> prefix = {})
      : constraints_(rules, turns, prefix), multisets_(constraints_, deadline) {}

  // No more than so many fit. They are the codes from which `draw` draws.
  [[nodiscard]] std::uint64_t at_most() const { return multisets_.codes(); }
  [[nodiscard]] std::uint64_t count(Deadline deadline) const;
  // In no order, until `visit` returns false, and then so does this.
  bool for_each(const std::function<bool(Code)>& visit, Deadline deadline) const;
  // Goes on until `draws` has `wanted` secrets or `most_tries` tries, or the deadline passes.
  void draw(Draws& draws, std::size_t wanted, std::uint64_t most_tries, SplitMix64& random,
            Deadline deadline) const;

 private:
  Constraints constraints_;
  MultisetGraph multisets_;
};

// Hands over all the secrets that fit, in rising order and some at a time, until `visit` returns
// false.
void list_in_order(const Rules& rules, std::span<const Turn> turns,
                   const std::function<bool(const Secrets&)>& visit, Deadline deadline = {});

// There must be one.
Code lowest_secret(const Rules& rules, std::span<const Turn> turns, Deadline deadline);

}  // namespace bulls
