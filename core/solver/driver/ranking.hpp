#pragma once

#include "core/solver/driver/driver.hpp"

namespace bulls {

// From a sample, if all the secrets would take much of the time.
Glance glance_at(const Engine& engine, const Position& position, Code guess,
                 Deadline deadline = {});

// The `top` best guesses by the driver's method, or all of them.
Ranking rank_guesses(Driver& driver, const Position& position, std::optional<std::size_t> top,
                     Deadline deadline);

}  // namespace bulls
