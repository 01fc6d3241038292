#pragma once

#include "core/solver/driver/driver.hpp"

namespace bulls {

// `Driver::solve` for the objective `worst`, in a position that is listed. It finds no guess if
// none keeps within `max_guesses`, and then says whether that is proved.
Strategy least_worst_case(Driver& driver, const Position& position, Driver::Goal goal,
                          Deadline deadline);

}  // namespace bulls
