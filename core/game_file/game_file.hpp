#pragma once

// The lines of our own game files, which are understood whole or refused. docs/formats.md has the
// format.

#include "core/game_file/game_builder.hpp"

namespace bulls {

// Nothing unless the line is a heading such as `# bulls game 1`. Throws if its version is too new.
std::optional<int> version_in_heading(std::string_view line, std::size_t number);

// Cuts off a comment. A `#` that numbers a turn, as in `#2`, starts none.
std::string_view without_comment(std::string_view line);

// Reads a `key: value` line whose key is known. For any other line it does nothing and returns
// false.
bool read_key(std::string_view line, std::size_t number, GameBuilder& game);

Message unknown_key(std::string_view name);

// Takes a key or a row, with no comment, and throws `LineError` for anything else.
void read_game_file_line(std::string_view line, std::size_t number, GameBuilder& game);

}  // namespace bulls
