#pragma once

// The lists that come with the program. data/words/README.md says how they were made.

#include "core/rules/word_list.hpp"

namespace bulls {

// No word keeps its accents. A list that has no further guesses of its own takes the inoffensive
// words of `dictionary`, which has one on each line, and may be empty.
Words built_in_words(Language language, std::size_t length, std::string_view dictionary = {});

// The daily words come in a fixed order, which starts again at its end. No word is in both orders.
std::string_view daily_word(Language language, std::uint64_t index);

}  // namespace bulls
