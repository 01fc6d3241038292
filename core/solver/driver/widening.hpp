// The search for the least total, from narrow to exhaustive as the time allows.
#pragma once

#include "core/solver/driver/driver.hpp"
#include "core/solver/driver/findings.hpp"

namespace bulls {

// Returns why it stopped.
Stop widen(Driver& driver, Findings& findings, Driver::Goal goal, Deadline deadline);

// In the order in which to try them, so that the last one finished in time is a good one.
std::vector<std::optional<std::size_t>> widths_for(Driver& driver, const Position& position,
                                                   Deadline deadline);

}  // namespace bulls
