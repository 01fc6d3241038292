#pragma once

#include "cmd/spec/spec.hpp"
#include "cmd/ui/console.hpp"

namespace bulls::cli {

void print_help(ui::Console& console, const Command& command);

// What a command that needs a verb says when it has none: what it is, and how to start.
void print_welcome(ui::Console& console, const Command& command);

}  // namespace bulls::cli
