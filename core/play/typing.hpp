#pragma once

// What a player means by a line, and what to say if it is a slip.

#include <string>
#include <vector>

#include "core/play/actions.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// The characters that mark the digits 1 to 9, then 0.
using MarkKeys = std::vector<std::string>;

Action read_action(std::string_view line, const Notation& notation, const MarkKeys& mark_keys);

}  // namespace bulls
