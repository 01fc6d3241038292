#pragma once

// The pieces of a game as a terminal shows them, live or at the plain prompt.

#include <span>

#include "cmd/ui/console.hpp"
#include "core/game/game.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// What can be seen of a game.
struct Scene {
  const Game& game;
  const Notation& notation;
  // The possible secrets at the start and after each turn; empty if they are not being counted.
  std::span<const Headcount> left;
};

class Board {
 public:
  Board(const ui::Console& console, const Scene& scene) : console_(console), scene_(scene) {}

  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] ui::Lines legend(std::size_t width) const;

  // A table of the last `most` turns.
  [[nodiscard]] ui::Lines turns(std::size_t most) const;
  // What stays in the scrollback after a live board.
  [[nodiscard]] ui::Lines record(const std::string& title) const;
  // One turn in few columns. All are as wide as each other.
  [[nodiscard]] std::string narrow_turn(std::size_t index) const;

  [[nodiscard]] ui::Lines notebook(std::optional<NotebookPlace> selected = std::nullopt) const;
  // Where in those lines a place is.
  static std::size_t notebook_row(NotebookPlace place) { return 2 + place.row; }
  static std::size_t notebook_column(NotebookPlace place) {
    return 5 + 2 * std::size_t{place.symbol};
  }

  // A symbol between signs that say what is known of it.
  [[nodiscard]] std::string key(Symbol symbol) const;

 private:
  [[nodiscard]] Notebook::Mark mark_of(Symbol symbol) const;
  [[nodiscard]] std::string marked(Symbol symbol, std::string_view text) const;
  [[nodiscard]] std::string face(Symbol symbol, bool roomy) const;
  [[nodiscard]] std::string guess(const Turn& turn, bool roomy) const;
  [[nodiscard]] std::string marks(const Answer& answer) const;
  [[nodiscard]] std::string bull() const;
  [[nodiscard]] std::string cow() const;

  const ui::Console& console_;
  Scene scene_;
};

}  // namespace bulls
