#pragma once

#include <string_view>

#include "core/reading/game_builder.hpp"

namespace bulls::reading {

// Takes a key or a row if it is just as this program writes them, and then guesses at nothing.
// False, with nothing done, for any other line.
bool read_strictly(std::string_view line, std::size_t line_number, GameBuilder& builder);

}  // namespace bulls::reading
