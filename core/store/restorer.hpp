#pragma once

// Fills an empty database from the pages of a damaged one.

#include "core/rules/named_rules.hpp"
#include "core/rules/word_list.hpp"
#include "core/store/database.hpp"
#include "core/store/salvage.hpp"
#include "core/store/store.hpp"

namespace bulls {

// `find_list` is asked for each word list that the pages no longer hold.
// The result has the figures of the rescue, and no store yet.
Store::Rescue restore_from(const Pages& pages, Database& database, WordLists& lists,
                           const ListResolver& find_list);

}  // namespace bulls
