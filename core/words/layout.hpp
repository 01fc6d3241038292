#pragma once

// Tells the entries of a word list from its headings, comments and syntax.

#include <functional>
#include <string_view>

namespace bulls {

// It gets an entry as it is written, which need not be a word.
using EntryVisitor = std::function<void(std::string_view)>;

// Throws where the text could be read in two ways that give different words of `length` letters.
void for_each_entry(std::string_view text, std::size_t length, const EntryVisitor& visit);

}  // namespace bulls
