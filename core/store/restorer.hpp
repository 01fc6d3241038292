#pragma once

// Fills an empty database from the pages of a damaged one.

#include "core/rules/word_list.hpp"
#include "core/store/database.hpp"
#include "core/store/salvage.hpp"

namespace bulls {

struct Restored {
  std::size_t games = 0;
  std::optional<std::size_t> lost = 0;  // Nothing if the pages no longer tell how many there were.
};

Restored restore_from(const Pages& pages, Database& database, WordLists& lists);

}  // namespace bulls
