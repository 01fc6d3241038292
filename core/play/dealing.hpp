#pragma once

// The secret of a practice game.

#include <span>
#include <string>

#include "core/rules/named_rules.hpp"

namespace bulls {

// Draws no word again until the player has had them all. `dealt` has the secrets of their earlier
// word games, oldest first, and may hold words of other lists.
Code deal_word(const NamedRules& rules, std::span<const std::string> dealt, std::uint64_t seed);

}  // namespace bulls
