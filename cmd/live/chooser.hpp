#pragma once

#include "cmd/live/screen.hpp"

namespace bulls::live {

// Shows `items`, a line each and numbered from 1, between `above` and `below`. Returns the index of
// the one chosen by its number, the arrows or a click, or nothing if the player leaves.
std::optional<std::size_t> choose(const ui::Console& console, Screen& screen,
                                  const ui::Lines& above, const ui::Lines& items,
                                  const std::string& below);

}  // namespace bulls::live
