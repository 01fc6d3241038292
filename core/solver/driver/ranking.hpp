#pragma once

#include "core/solver/driver/driver.hpp"

namespace bulls {

// From a sample, if all the secrets would take much of the time.
Glance glance_at(const Engine& engine, const Position& position, Code guess,
                 Deadline deadline = {});

// By the driver's method.
Ranking rank_guesses(Driver& driver, const Position& position, RankingWanted wanted,
                     Deadline deadline);

}  // namespace bulls
