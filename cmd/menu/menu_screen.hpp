#pragma once

#include "cmd/menu/items.hpp"
#include "cmd/screen/screen.hpp"

namespace bulls {

// Lets the player move from item `selected` and set options in place. Returns the item to start.
std::optional<std::size_t> choose_on_screen(live::Screen& screen, MenuItems& menu,
                                            std::size_t selected);

}  // namespace bulls
