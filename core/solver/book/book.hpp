#pragma once

// Stored results for early positions of the presets, up to symmetry.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/position.hpp"
#include "core/rules/variant.hpp"
#include "core/solver/bounds.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

inline constexpr std::size_t deepest_book_position = 4;
// Fewer secrets are solved as fast as they are looked up.
inline constexpr std::size_t smallest_book_position = 12;

// The lowest image of some turns, over all orders of the turns and the positions, with symbols
// named in order of appearance.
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
};

// The text has a `[SECTION]` line for each kind of game, and under it `TURNS:GUESS TOTAL WORST`
// lines, sorted by their turns. Where there is no proof, the best total found has a `~` before it,
// and no WORST follows.
class Book {
 public:
  Book(std::string_view text, const Variant& variant);

  [[nodiscard]] std::optional<BookEntry> find(const Position& position) const;

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string line(std::span<const Turn> canonical, const BookEntry& entry) const;

 private:
  Rules rules_;
  AnswerKind answer_kind_;
  GuessPolicy guess_policy_;
  std::string_view lines_;
};

// The book that was embedded at build time.
std::string_view built_in_book();

}  // namespace bulls
