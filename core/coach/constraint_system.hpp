#pragma once

// The rules and some turns as constraints of one form, "at least so many of these claims hold".
// Every named argument is then the same move: the constraint has no slack left, so the rest must
// hold.

#include <span>

#include "core/coach/argument.hpp"
#include "core/rules/rules.hpp"

namespace bulls {

struct WeightedClaim {
  Claim claim;
  int weight = 1;
};

struct Constraint {
  std::vector<WeightedClaim> terms;
  int least;  // The sum of the weights of the claims that hold is at least this.
  // Nothing if a person takes it for granted, as that a symbol in position 2 is present.
  std::optional<Reason> reason = std::nullopt;
  Count count = Count::none;
  std::vector<std::size_t> turns = {};
};

// `numbers` picks among `turns`, from 1. The easiest arguments come first.
std::vector<Constraint> constraints_of(const Rules& rules, std::span<const Turn> turns,
                                       std::span<const std::size_t> numbers);

}  // namespace bulls
