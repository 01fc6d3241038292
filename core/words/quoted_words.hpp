#pragma once

// A word list in JSON, or in the source code of a program in any of the usual languages.

#include "core/words/layout.hpp"
#include "core/words/list_lines.hpp"

namespace bulls {

// Whether a quotation mark follows an opening bracket or an equals sign.
bool is_source_code(ListLines lines);

// Throws unless the text has exactly one array of words, or something that stands for one.
void for_each_quoted_word(std::string_view text, const EntryVisitor& visit);

}  // namespace bulls
