#pragma once

#include "cmd/cli/options.hpp"

namespace bulls {

// Checks the arguments of the command that they name, and returns its work.
Task task_for(cli::Arguments& arguments);

}  // namespace bulls
