#pragma once

// Text cut into numbers, words and signs, and tables in which runs of those are looked up.

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/support/text.hpp"

namespace bulls {

struct Token {
  enum class Kind { number, word, sign };

  Kind kind;
  std::string_view text;
  bool follows_blank;  // The first token counts as following one.

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
};
using Tokens = std::span<const Token>;

// `1a 2b!` gives 1, a, 2, b and !. The tokens point into `folded`, which `fold` has made.
std::vector<Token> tokenize(std::string_view folded);

// Returns the text from the start of the first token to the end of the last.
std::string_view text_of(Tokens tokens);

// Gives phrases a meaning. Phrases have commas between them and blanks between their words. A word
// may have alternatives, as in `right|correct place`, and a final `*` stands for any ending.
template <typename Meaning>
class PhraseTable {
 public:
  struct Row {
    Meaning meaning;
    std::string_view phrases;
  };
  struct Match {
    Meaning meaning;
    std::size_t length;  // In words.
  };

  PhraseTable(std::initializer_list<Row> rows) {
    for (const auto& [meaning, phrases] : rows) {
      const std::string folded = fold(phrases);
      for (const std::string_view phrase : words(folded, ",")) add("", words(phrase), meaning);
    }
  }

  // Finds the longest phrase with which `text` starts. `word_of` gives the word of each element.
  template <typename Text, typename Projection = std::identity>
  [[nodiscard]] std::optional<Match> match(const Text& text, Projection word_of = {}) const {
    std::optional<Match> longest;
    std::string phrase;
    for (std::size_t i = 0; i < text.size(); ++i) {
      const auto found =
          meanings_.find(phrase.append(stem_of(std::invoke(word_of, text[i]))) += ' ');
      if (found == meanings_.end()) break;
      if (const std::optional<Meaning>& meaning = found->second) longest = {*meaning, i + 1};
    }
    return longest;
  }

  [[nodiscard]] std::optional<Meaning> find(std::string_view word) const {
    const std::optional<Match> found = match(std::span(&word, 1));
    return found ? std::optional(found->meaning) : std::nullopt;
  }

 private:
  void add(const std::string& start, std::span<const std::string_view> rest, Meaning meaning) {
    for (std::string_view word : words(rest.front(), "|")) {
      if (word.size() > 1 && word.ends_with('*'))
        word = stems_.emplace_back(word.substr(0, word.size() - 1));
      const std::string phrase = start + std::string(word) + ' ';
      std::optional<Meaning>& entry = meanings_[phrase];
      if (rest.size() == 1) entry = meaning;
      if (rest.size() > 1) add(phrase, rest.subspan(1), meaning);
    }
  }

  // Only scripts other than Latin have stems here.
  [[nodiscard]] std::string_view stem_of(std::string_view word) const {
    if (is_ascii(word)) return word;
    const auto stem = std::find_if(stems_.begin(), stems_.end(),
                                   [&](const std::string& each) { return word.starts_with(each); });
    return stem == stems_.end() ? word : *stem;
  }

  // The start of each longer phrase is a key too, with no meaning, so that `match` knows to go on.
  std::unordered_map<std::string, std::optional<Meaning>> meanings_;
  std::vector<std::string> stems_;
};

}  // namespace bulls
