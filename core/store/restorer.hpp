#pragma once

// Fills an empty database from the pages of a damaged one.

#include "core/rules/named_rules.hpp"
#include "core/rules/word_list.hpp"
#include "core/store/database.hpp"
#include "core/store/salvage.hpp"

namespace bulls {

struct Restored {
  std::size_t games = 0;
  std::optional<std::size_t> lost = 0;  // Nothing if the pages no longer tell how many there were.
  std::set<std::string> missing_lists = {};  // The damaged lists for want of which some are lost.
};

// `find_list` is asked for each word list that the pages no longer hold.
Restored restore_from(const Pages& pages, Database& database, WordLists& lists,
                      const ListResolver& find_list);

}  // namespace bulls
