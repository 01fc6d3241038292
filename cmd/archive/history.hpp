#pragma once

#include <optional>

#include "cmd/ui/console.hpp"
#include "core/solver/options.hpp"

namespace bulls {

// For `analyze --all` on a terminal. False if there is no finished game.
bool show_trends(ui::Console& console, const Resources& resources, std::optional<double> seconds,
                 bool as_hard);

}  // namespace bulls
