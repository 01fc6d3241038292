#pragma once

#include <span>
#include <string>

#include "cmd/ui/console.hpp"
#include "core/progress/standings.hpp"

namespace bulls::ui {

// A record for each entrant; on a terminal, under a heading.
void show_results(Console& console, const std::string& challenge, const Ranked& entrants);
void show_standings(Console& console, std::span<const Ranked> challenges);

// Names the entrants who sent more than one result. `show_results` does this itself.
void mention_other_results(Console& console, const std::string& challenge, const Ranked& entrants);

}  // namespace bulls::ui
