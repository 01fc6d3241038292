#pragma once

// What some text says of an answer. The pieces of one answer may come from several lines or cells,
// so they are gathered first, and made into an answer last.

#include <map>
#include <vector>

#include "core/reading/tokens.hpp"
#include "core/reading/written_answer.hpp"

namespace bulls::reading {

struct Tally {
  struct Bare {
    std::size_t value;
    bool has_two_digits = false;  // It may be two counts, as in `12`.
  };

  // How surely words tell a win: "well done", "correct", "you win".
  enum class Win : std::uint8_t { none, praise, verdict, outright };

  std::map<Count, std::size_t> named;
  std::vector<Bare> bare;            // Numbers with no word beside them.
  std::vector<Count> names;          // Names with no number, as in "(bulls, cows)?".
  std::vector<std::size_t> strange;  // Numbers whose names are not known.
  std::optional<WrittenAnswer> marks;
  bool says_none = false;
  Win win = Win::none;
  std::string named_winner;    // "Ada wins".
  bool names_rival = false;    // "The computer wins".
  bool names_speaker = false;  // "I win".
  bool is_sentence = false;
  bool present_may_be_cows = false;  // In free text, though not in a header.
  bool has_uncounted_name = false;   // "1 bull and some cows".
  bool has_other_in_remark = false;  // Brackets hold another answer.
  bool is_garbled = false;           // It counts something twice.
  Habits shows;

  [[nodiscard]] bool says_win() const { return win != Win::none; }
  // No number, mark or word that could be an answer.
  [[nodiscard]] bool empty() const {
    return named.empty() && bare.empty() && !marks && !says_none && !says_win() && !is_garbled;
  }
  [[nodiscard]] bool has_counts() const { return !named.empty() || !bare.empty() || marks; }
  // No further count is to be waited for.
  [[nodiscard]] bool is_whole() const {
    return named.size() >= 2 || bare.size() >= 2 || marks || says_none;
  }

  // Whether its counts, as far as they go, are those of a win.
  [[nodiscard]] bool may_be_win(std::size_t length) const;

  // Dashes are cows only where nothing else is said; otherwise they separate, or underline.
  [[nodiscard]] bool has_only_dashes() const;

  // False, with nothing changed, if `more` says again what this already says.
  bool add(const Tally& more);

  // Nothing if it holds no answer. Throws if it holds half of one, or two that differ.
  [[nodiscard]] std::optional<WrittenAnswer> answer(std::size_t length, CountOrder order) const;
};

Tally tally_of(Tokens tokens, std::size_t length);

}  // namespace bulls::reading
