#pragma once

// `bulls analyze`. The function checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task analyze(cli::Arguments& arguments);

}  // namespace bulls
