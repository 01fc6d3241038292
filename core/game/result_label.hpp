#pragma once

// The name that a line of a chat or a row of a table gives to a result code.

#include <string>

#include "core/game/game.hpp"

namespace bulls {

// From the text before the code.
std::string label_from(std::string_view text);

// The name in a stored result's game, or else in its label. Earlier releases stored the date and
// time of a chat with the label, and those are left out.
PersonName name_of_result(const Game& game, const std::string& label);

}  // namespace bulls
