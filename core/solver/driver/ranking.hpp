#pragma once

#include "core/solver/driver/driver.hpp"

namespace bulls {

// How one guess splits the secrets. It uses a sample if all of them would take much of the time.
GuessStats guess_stats(const Engine& engine, const Position& position, Code guess,
                       Deadline deadline = {});

// The guesses of a position, best first, as the strategy in the driver's options judges them.
Ranking rank_guesses(Driver& driver, const Position& position, RankingWanted wanted,
                     Deadline deadline);

}  // namespace bulls
