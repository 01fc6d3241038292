#pragma once

// What a player means by a line, and what to say if it is a slip.

#include <optional>
#include <string>
#include <vector>

#include "core/rules/notation.hpp"
#include "core/support/error.hpp"

namespace bulls {

// The characters that mark the digits 1 to 9, then 0.
std::vector<std::string> read_mark_keys();

// The digits that `line` stands for, if it is all mark keys and could not be a guess.
std::optional<std::string> digits_marked(std::string_view line,
                                         const std::vector<std::string>& keys,
                                         const Notation& notation);

// These suggest the command that may have been meant.
Error unknown_command(std::string_view name);
Code read_guess(const Notation& notation, std::string_view line);

}  // namespace bulls
