#pragma once

// The lists of a word game. Each is made once and lasts as long as the program, so rules hold a
// plain pointer to theirs, and equal lists are one object.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

inline constexpr std::size_t shortest_word = 2;
inline constexpr std::size_t max_words = 1 << 20;

struct WordList {
  std::uint32_t fingerprint;
  std::vector<std::string> letters;  // By symbol.
  std::vector<Code> secrets;         // In rising order.
  std::vector<Code> guesses;         // In rising order, with the secrets among them.
  // As it is saved: a line for the shape, one for the secrets, and one for the other guesses.
  std::string text;
};

// Words in lower case and without accents, in any order.
struct Words {
  std::vector<std::string> secrets = {};
  std::vector<std::string> guesses = {};  // These are never the secret.
};

// The words of `length` letters in a file. With `drops_names`, those with a capital are left out.
std::vector<std::string> read_words(LineReader& lines, std::size_t length, bool drops_names);

// Passes over the words that do not have this shape. Throws if no secret is left, or if the lists
// are beyond the limits.
Rules word_rules(std::size_t length, bool distinct, const Words& words);
// The same game with `more` words.
Rules with_words(const Rules& rules, Words more);
// From `WordList::text`.
Rules saved_word_rules(std::string_view text);

// The rules with that list, if this program has made them.
std::optional<Rules> known_word_rules(std::size_t length, bool distinct, std::uint32_t fingerprint);

// Where the words come from for rules that name no list. It is set once, before any are asked for.
void set_usual_words(std::function<Words(std::size_t length)> source);
Rules usual_word_rules(std::size_t length, bool distinct);

}  // namespace bulls
