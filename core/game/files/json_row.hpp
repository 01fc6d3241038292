#pragma once

#include "core/game/files/row.hpp"

namespace bulls {

// One line of `bulls play --json`. Replies that are not turns have no guess.
Cells read_json_row(std::string_view line);

}  // namespace bulls
