#pragma once

// Questions and reports of the menu: on a screen where there can be one, and else at the prompt.

#include <functional>

#include "cmd/ui/console.hpp"

namespace bulls {

// Asks until `check` does not throw. Nothing if the player goes back.
std::optional<std::string> ask_text(ui::Console& console, const std::string& title,
                                    const std::string& question,
                                    const std::function<void(const std::string&)>& check);

// Shows what `report` says.
void show_report(ui::Console& console, const std::string& title,
                 const std::function<void()>& report);

}  // namespace bulls
