#pragma once

#include "cmd/cli/arguments.hpp"

namespace bulls {

// From now on, word games take the lists that were stated, or else the system's dictionary.
void use_stated_words(cli::Arguments& arguments);

}  // namespace bulls
