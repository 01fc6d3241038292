#pragma once

#include "core/game_file/game_builder.hpp"

namespace bulls {

// The command-line options to suggest when `text` is refused. Each gives a reading that a secret or
// a win confirms, and is ready to paste. `line` is the one in doubt, or 0.
std::vector<std::string> options_that_read(std::string_view text, std::size_t line,
                                           const ReadOptions& options);

}  // namespace bulls
