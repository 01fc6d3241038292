#pragma once

// Manual pages and shell completions, made from cmd/spec/spec.hpp.

#include <string>

#include "cmd/spec/spec.hpp"

namespace bulls::tools {

// For the program itself, or for one subcommand with its verbs.
std::string manual_page(const cli::Command& command);
std::string page_name(const cli::Command& command);

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace bulls::tools
