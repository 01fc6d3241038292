#pragma once

// `bulls daily` and its verbs. Each function checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task daily(cli::Arguments& arguments);
Task daily_stats(cli::Arguments& arguments);
Task daily_share(cli::Arguments& arguments);

}  // namespace bulls
