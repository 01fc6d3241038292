#pragma once

// The lines of our own game files, which are understood whole or refused. docs/formats.md has the
// format.

#include "core/game_file/game_builder.hpp"

namespace bulls {

// Whether it is `# bulls game 1`. Throws for a later version.
bool is_game_heading(std::string_view line, std::size_t number);

// Up to a `#` that starts a comment, and not the number of a turn, as in `#2`.
std::string_view without_comment(std::string_view line);

// Takes a `key: value` line whose key is known. False, with nothing done, for any other.
bool read_key(std::string_view line, std::size_t number, GameBuilder& game);

Message unknown_key(std::string_view name);

// Takes a key or a row, with no comment, and throws `LineError` for anything else.
void read_game_file_line(std::string_view line, std::size_t number, GameBuilder& game);

}  // namespace bulls
