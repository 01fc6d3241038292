#pragma once

#include <string_view>

namespace bulls {

// Sends the terminal OSC 52, which works over ssh too. False if there is no terminal; whether one
// obeys cannot be known.
bool offer_to_clipboard(std::string_view text);

}  // namespace bulls
