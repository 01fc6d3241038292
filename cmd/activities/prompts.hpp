#pragma once

// Questions and reports outside a game: on a screen where there can be one, and else at the prompt.

#include <functional>

#include "cmd/ui/console.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// Asks a person for a secret, which is never shown. Where it `may_be_drawn`, an empty reply gives
// nothing. Throws if they leave instead.
std::optional<Code> ask_for_secret(ui::Console& console, const Notation& notation,
                                   const std::string& title, bool may_be_drawn);

// Asks until `check` does not throw. Nothing if the player goes back.
std::optional<std::string> ask_text(ui::Console& console, const std::string& title,
                                    const std::string& question,
                                    const std::function<void(const std::string&)>& check);

// Shows what `report` says.
void show_report(ui::Console& console, const std::string& title,
                 const std::function<void()>& report);

}  // namespace bulls
