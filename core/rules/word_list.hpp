#pragma once

// The lists of a word game.

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

inline constexpr std::size_t max_words = 1 << 20;

struct WordList {
  static std::uint32_t fingerprint_of(std::string_view text);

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
  // These are no part of the list, but its alphabet must have their letters.
  std::vector<std::string> unlisted = {};
};

// The words of `length` letters in a file. With `drops_names`, those with a capital are left out.
std::vector<std::string> read_words(LineReader& lines, std::size_t length, bool drops_names);

// Owns lists. Rules hold a plain pointer to theirs, so it must outlive them. Equal lists are one
// object, so that equal rules compare equal.
class WordLists {
 public:
  WordLists() = default;
  WordLists(const WordLists&) = delete;
  WordLists& operator=(const WordLists&) = delete;

  // Passes over the words that do not have this shape. Throws if no secret is left, or if the
  // lists are beyond the limits.
  Rules make(std::size_t length, bool distinct, const Words& words);
  // The same game with `more` words.
  Rules extend(const Rules& rules, Words more);
  // From `WordList::text`.
  Rules restore(std::string_view text);
  // The rules with that list, if it has been made here.
  [[nodiscard]] std::optional<Rules> find(const ListName& name) const;

 private:
  std::map<std::pair<std::string, std::vector<std::string>>, WordList> by_text_and_letters_;
  std::map<std::string, Rules> by_identity_;
};

}  // namespace bulls
