#pragma once

// Stored results for early positions of the presets, up to symmetry, and of Wordle.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/game_terms.hpp"
#include "core/rules/position.hpp"
#include "core/rules/variant.hpp"
#include "core/solver/bounds.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

inline constexpr std::size_t deepest_book_position = 4;
// Fewer secrets are solved as fast as they are looked up.
inline constexpr std::size_t smallest_book_position = 12;

// The lowest image of some turns, over all orders of the turns and the positions, with symbols
// named in order of appearance. Words have no images, so their turns are only put in order.
struct CanonicalTurns {
  std::vector<Turn> turns;
  Relabeling back;  // From the image to the original.
};

// `witness` is any secret that fits the turns.
CanonicalTurns canonical_turns(const Rules& rules, std::span<const Turn> turns, Code witness);

struct BookEntry {
  Code guess;
  Total total;
  bool exact;
  // If it is exact: the guesses that the hardest secret needs, in a strategy with that total.
  std::optional<std::size_t> worst;
  Total lost = 0;  // For want of tries.
};

// The text has a `[SECTION]` line for each kind of game, and under it `TURNS:GUESS TOTAL WORST`
// lines, sorted by their turns. Where there is no proof, the best total found has a `~` before it,
// and no WORST follows. A section that ends in `within N` is for games of N tries. Its lines end in
// the number of secrets lost instead.
class Book {
 public:
  Book(std::string_view text, const Variant& variant);

  // With `tries` left, it looks only in the section for a game of so many.
  [[nodiscard]] std::optional<BookEntry> find(const Position& position, TriesLeft tries = {}) const;

  // These take the tries of the whole game.
  [[nodiscard]] std::string heading(std::optional<std::size_t> tries = {}) const;
  [[nodiscard]] std::string line(std::span<const Turn> canonical, const BookEntry& entry,
                                 std::optional<std::size_t> tries = {}) const;

 private:
  [[nodiscard]] std::string_view section(std::optional<std::size_t> tries) const;

  Rules rules_;
  AnswerKind answer_kind_;
  GuessPolicy guess_policy_;
  std::vector<std::string_view> sections_;  // Those under these rules, with their headings.
  std::string_view unlimited_;
};

// The books that were embedded at build time.
std::string_view built_in_book();
std::string_view built_in_word_book();

inline std::string_view built_in_book_for(const Rules& rules) {
  return rules.has_symmetries() ? built_in_book() : built_in_word_book();
}

}  // namespace bulls
