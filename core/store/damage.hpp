#pragma once

#include "core/support/error.hpp"

namespace bulls {

// The saved games are damaged, so a rescue may help.
struct Damage : Error {
  using Error::Error;
};

}  // namespace bulls
