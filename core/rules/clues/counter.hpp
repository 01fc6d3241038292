#pragma once

#include <cstdint>

#include "core/rules/clues/makeups.hpp"

namespace bulls {

// How many arrangements of `makeups` have the right bulls in every lane, without visiting each.
// Throws `DeadlinePassed`.
std::uint64_t count_arrangements(const Constraints& constraints, const Makeups& makeups,
                                 Deadline deadline);

}  // namespace bulls
