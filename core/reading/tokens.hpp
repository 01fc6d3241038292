#pragma once

// Folded text as numbers, words and signs.

#include <span>
#include <string_view>
#include <vector>

#include "core/reading/words.hpp"

namespace bulls::reading {

struct Token {
  enum class Kind { digits, fraction, word, sign };

  Kind kind;
  std::string_view text;
  Word word = {};
  bool glued = false;      // No blank comes before it.
  bool in_remark = false;  // It stands in brackets or quotation marks, among words of no meaning.

  [[nodiscard]] bool is(Meanings any) const { return word.meanings.meet(any); }
  [[nodiscard]] bool is_digits() const { return kind == Kind::digits; }
  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
  [[nodiscard]] bool is_known() const { return !word.meanings.within(faint_meanings); }
  [[nodiscard]] bool is_unknown_word() const { return is_word() && !is_known(); }
  // One of these ASCII characters.
  [[nodiscard]] bool is_sign(std::string_view any) const {
    return kind == Kind::sign && text.size() == 1 && any.find(text[0]) != std::string_view::npos;
  }
  // A word of one character, in any script.
  [[nodiscard]] bool is_letter() const;
  // Of digits, or of a word for a number.
  [[nodiscard]] std::size_t value() const;
};

using Tokens = std::span<const Token>;

// The tokens point into `folded`. Dates, times, quotation marks, emphasis and the 4 of "a 4-digit
// number" are left out.
std::vector<Token> tokenize(std::string_view folded);

std::size_t count_unknown_words(Tokens tokens);
bool any_is(Tokens tokens, Meanings meanings);
// From the first to the last, with all that lies between.
std::string_view text_of(Tokens tokens);

// So many words of no meaning make a sentence that is about something else.
inline bool is_prose(Tokens tokens) {
  return count_unknown_words(tokens) >= 3;
}

}  // namespace bulls::reading
