#pragma once

// The lists of a word game.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/rules/rules.hpp"

namespace bulls {

inline constexpr std::size_t max_words = 1 << 20;

class WordLists;

struct WordList {
  static std::uint32_t fingerprint_of(std::string_view text);

  std::uint32_t fingerprint = 0;
  std::vector<std::string> letters;  // By symbol.
  std::vector<Code> secrets;         // In rising order.
  std::vector<Code> guesses;         // In rising order, with the secrets among them.
  // As it is saved: a line for the shape, one for the secrets, and one for the other guesses.
  std::string text;

  // A built-in list points to itself here, and one that was widened from it points back to it.
  const WordList* built_in = nullptr;
  WordLists* owner = nullptr;
  // The word that a widened list gained, since it was the secret of a game played elsewhere.
  std::optional<Code> added_secret = std::nullopt;
};

// Words in small letters, in any order.
struct Words {
  std::vector<std::string> secrets = {};
  std::vector<std::string> guesses = {};  // These are never the secret.
  // These are no part of the list, but its alphabet must have their letters.
  std::vector<std::string> unlisted = {};
  bool are_built_in = false;
};

Error too_many_words();
Message no_word_of(const ListName& shape);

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
  // For a built-in list: the same game, in which every word may be the secret, and so may `secret`.
  Rules widen(const Rules& rules, std::optional<Code> secret);
  // From `WordList::text`.
  Rules restore(std::string_view text);
  // The rules with that list, if it has been made here.
  [[nodiscard]] std::optional<Rules> find(const ListName& name) const;

 private:
  WordList& keep(std::size_t length, bool distinct, const Words& words);

  std::multimap<std::uint32_t, WordList> by_fingerprint_;
  std::map<std::pair<const WordList*, std::optional<Code>>, Rules> widened_;
  std::map<std::string, Rules> by_identity_;
};

}  // namespace bulls
