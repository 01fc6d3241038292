#pragma once

#include <string>
#include <vector>

#include "cmd/ui/console.hpp"

namespace bulls {

// Offers the ways to start playing. Returns the chosen command's words, or none.
std::vector<std::string> choose_from_menu(ui::Console& console);

}  // namespace bulls
