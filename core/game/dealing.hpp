#pragma once

// The ways to choose a secret.

#include <span>
#include <string>

#include "core/rules/named_rules.hpp"
#include "core/rules/variant.hpp"

namespace bulls {

Code secret_for_seed(const Rules& rules, std::uint64_t seed);

// Draws no word again until the player has had them all. `dealt` has the secrets of their earlier
// word games, oldest first, and may hold words of other lists.
Code deal_word(const NamedRules& rules, std::span<const std::string> dealt, std::uint64_t seed);

// The secret that an evil game takes on: one that keeps the most of `possible` after `guess`.
Code evil_secret(const Variant& variant, std::span<const Code> possible, Code guess);

}  // namespace bulls
