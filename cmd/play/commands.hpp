#pragma once

// `bulls play`. The function checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task play(cli::Arguments& arguments);

}  // namespace bulls
