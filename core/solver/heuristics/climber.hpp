// Choosing a guess where they are too many to try: from good ones, by small changes for the better.
#pragma once

#include <vector>

#include "core/rules/position.hpp"
#include "core/solver/search/engine.hpp"

namespace bulls {

// The best guesses that it met, the best first, as `method` rates them on a sample of the
// position's secrets. It stops at the deadline, or after a fifth of a second's work, and always has
// one.
std::vector<Code> climb(const Engine& engine, Method method, const Position& position,
                        Deadline deadline);

}  // namespace bulls
