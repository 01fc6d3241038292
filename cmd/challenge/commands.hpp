#pragma once

// `bulls challenge` and its verbs. Each function checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task challenge_new(cli::Arguments& arguments);
Task challenge_play(cli::Arguments& arguments);
Task challenge_show(cli::Arguments& arguments);
Task challenge_results(cli::Arguments& arguments);
Task challenge_list(cli::Arguments& arguments);
Task challenge_puzzle(cli::Arguments& arguments);

}  // namespace bulls
