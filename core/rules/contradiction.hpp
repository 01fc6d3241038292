#pragma once

#include <span>

#include "core/rules/rules.hpp"
#include "core/support/deadline.hpp"
#include "core/support/error.hpp"

namespace bulls {

// For turns that no secret fits. It names those at fault, if it finds them by the deadline.
Error contradiction_in(const Rules& rules, std::span<const Turn> turns, Deadline deadline = {});

}  // namespace bulls
