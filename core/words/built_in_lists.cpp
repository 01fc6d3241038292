#include "core/words/built_in_lists.hpp"

#include <algorithm>

#include "core/rules/letters.hpp"
#include "core/rules/named_rules.hpp"
#include "core/support/text.hpp"

namespace bulls {

// The build makes these from the files of data/words.
std::string_view english_secrets_file();
std::string_view english_guesses_file();
std::string_view english_daily_file();
std::string_view french_secrets_file();
std::string_view french_offensive_file();
std::string_view french_daily_file();

namespace {

// A line with a capital is a name, and is left out.
std::vector<std::string> words_of_length(std::size_t length, std::string_view file) {
  std::vector<std::string> found;
  for (std::size_t start = 0, end = 0; start < file.size(); start = end + 1) {
    end = std::min(file.find('\n', start), file.size());
    const std::string_view line = file.substr(start, end - start);
    // An accent adds a byte, and œ has as many as oe. So most lines need no closer look.
    if (line.size() < length || line.size() > 2 * length || length_of(line) > length ||
        (line[0] >= 'A' && line[0] <= 'Z'))
      continue;
    if (std::string word = without_latin_accents(line); word.size() == length)
      found.push_back(std::move(word));
  }
  return found;
}

Words english_words(std::size_t length) {
  return {.secrets = words_of_length(length, english_secrets_file()),
          .guesses = words_of_length(length, english_guesses_file()),
          .are_built_in = true};
}

Words french_words(std::size_t length, std::string_view dictionary) {
  const std::vector<std::string_view> offensive = words(french_offensive_file());
  const auto is_offensive = [&](std::string_view word) {
    // No entry covers another, so only the last one that is not after the word can cover it.
    const auto after = std::ranges::upper_bound(offensive, word);
    if (after != offensive.end() && after->starts_with(word) && after->substr(word.size()) == "*")
      return true;
    const std::string_view entry = after == offensive.begin() ? "" : *(after - 1);
    return entry.ends_with('*') ? word.starts_with(entry.substr(0, entry.size() - 1))
                                : entry == word;
  };
  Words all{.secrets = words_of_length(length, french_secrets_file()),
            .guesses = words_of_length(length, dictionary),
            .are_built_in = true};
  std::erase_if(all.guesses, is_offensive);
  return all;
}

}  // namespace

Words built_in_words(Language language, std::size_t length, std::string_view dictionary) {
  return language == Language::english ? english_words(length) : french_words(length, dictionary);
}

std::string_view daily_word(Language language, std::uint64_t index) {
  constexpr std::size_t line = wordle_length + 1;
  const std::string_view order =
      language == Language::english ? english_daily_file() : french_daily_file();
  return order.substr(static_cast<std::size_t>(index % (order.size() / line)) * line,
                      wordle_length);
}

}  // namespace bulls
