#pragma once

// A word list in which each word has a count, a rank or a meaning beside it.

#include "core/words/layout.hpp"
#include "core/words/list_lines.hpp"

namespace bulls {

// False if the lines are no table. Throws if it cannot tell which column has the words.
bool read_if_table(ListLines lines, std::size_t length, const EntryVisitor& visit);

}  // namespace bulls
