#pragma once

// Whole strategies from a way of choosing each guess.

#include <functional>

#include "core/solver/search/engine.hpp"
#include "core/solver/strategy.hpp"

namespace bulls {

// Any thread may call it. Nothing means the lowest possible secret, here and from here on.
using Chooser = std::function<std::optional<Code>(const Position&)>;

// The strategy that begins with `guess`.
Guesses grow(Engine& engine, const Position& position, Code guess, const Chooser& choose);

// The same, but nothing from `choose` is a dead end, and then the strategy is empty.
Guesses grow_unless_stuck(Engine& engine, const Position& position, Code guess,
                          const Chooser& choose);

struct Growth {
  Guesses guesses;
  bool cut_short;
};

// Always gives a whole strategy: once the deadline has passed, it guesses the first possible
// secret.
Growth grow_by_heuristic(Engine& engine, Method method, const Position& start, Deadline deadline,
                         std::optional<Code> opening = std::nullopt);

// Each guess is a possible secret, drawn by the seed and the turns that lead to it.
Guesses grow_at_random(Engine& engine, const Position& start, std::uint64_t seed,
                       std::optional<Code> opening);

}  // namespace bulls
