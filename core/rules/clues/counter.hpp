#pragma once

#include <cstdint>

#include "core/rules/clues/multiset_graph.hpp"

namespace bulls {

// How many arrangements of `multisets` have the right bulls in every lane, without visiting each.
// Throws `DeadlinePassed`.
std::uint64_t count_arrangements(const Constraints& constraints, const MultisetGraph& multisets,
                                 Deadline deadline);

}  // namespace bulls
