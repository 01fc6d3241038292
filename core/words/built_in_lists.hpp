#pragma once

// The lists that come with the program. data/words/README.md says how they were made.

#include "core/rules/word_list.hpp"

namespace bulls {

Words english_words(std::size_t length);
// The further guesses are the inoffensive words of `dictionary`, which has one on each line, and
// may be empty. No word keeps its accents.
Words french_words(std::size_t length, std::string_view dictionary);

// The build makes these from the files of data/words.
std::string_view english_secrets_file();
std::string_view english_guesses_file();
std::string_view french_secrets_file();
std::string_view french_offensive_file();

}  // namespace bulls
