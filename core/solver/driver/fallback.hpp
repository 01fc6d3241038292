// Something to answer with, in case no search ends in time.
#pragma once

#include "core/solver/driver/findings.hpp"

namespace bulls {

// Finds nothing where a search is sure to be quick. Throws `DeadlinePassed`.
void find_fallback_guess(Engine& engine, Findings& findings, GuessesLeft left, Deadline deadline);
void find_fallback_strategy(Engine& engine, Findings& findings, Deadline deadline,
                            std::optional<Code> opening = std::nullopt);

}  // namespace bulls
