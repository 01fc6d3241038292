#pragma once

#include "core/store/store.hpp"

namespace bulls {

// Whose games `open_store` opens. The name is empty for the default player.
const PersonName& current_player();
void set_current_player(PersonName name);

// Every list that this run has read, from the saved games or from anywhere else.
WordLists& word_lists();

// Keeps this run from writing its output over the saved games, which any command may read.
void reserve_saved_games();

// The saved games in the data folder.
Store open_store(Store::Access access);

}  // namespace bulls
