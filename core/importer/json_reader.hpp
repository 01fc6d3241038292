#pragma once

#include "core/importer/game_queue.hpp"

namespace bulls {

bool opens_json(std::string_view line);

// Reads values to the end of the input, as a stream. An object with a guess is a turn, and the
// object or array around some turns is their game. `read_text` gets each game file that a field
// holds.
void read_json(LineReader& lines, std::string first_piece, GameQueue& games,
               const std::function<void(std::string_view)>& read_text);

}  // namespace bulls
