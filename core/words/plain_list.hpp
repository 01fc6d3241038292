#pragma once

// A word list that is just words, perhaps with headings and notes among them.

#include "core/words/layout.hpp"
#include "core/words/list_lines.hpp"

namespace bulls {

// Throws at a line that may be either a heading or some words of `length` letters.
void read_plain_list(ListLines lines, std::size_t length, const EntryVisitor& visit);

}  // namespace bulls
