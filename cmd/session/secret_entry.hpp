#pragma once

#include "cmd/ui/console.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// Asks a person for a secret, which is never shown. Where it `may_be_drawn`, an empty reply gives
// nothing. Throws if they leave instead.
std::optional<Code> ask_for_secret(ui::Console& console, const Notation& notation,
                                   const std::string& title, bool may_be_drawn);

}  // namespace bulls
