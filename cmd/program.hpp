#pragma once

#include <string>
#include <vector>

namespace bulls {

// Runs the command that the arguments name, reports any error, and returns the exit status.
int run_program(std::vector<std::string> words);

}  // namespace bulls
