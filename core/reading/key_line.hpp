#pragma once

// Lines such as `secret: 4271`, as people and other programs write them.

#include "core/reading/turn_finder.hpp"

namespace bulls::reading {

// False if the line is something else. `text` is `line` folded, without its comment.
bool read_key_line(std::string_view line, std::string_view text, std::size_t number,
                   GameBuilder& builder, TurnFinder& turns);

// `player: Ada`, which may be a key of a later version, or one that is misspelt.
bool is_unknown_key(Tokens tokens);

}  // namespace bulls::reading
