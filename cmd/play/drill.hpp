#pragma once

#include "cmd/options.hpp"

namespace bulls {

// `play --drill`.
Task drill(cli::Arguments& arguments);

}  // namespace bulls
