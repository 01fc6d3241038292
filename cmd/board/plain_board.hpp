#pragma once

// The pieces of a game as lines of text, for the plain prompt.

#include <span>

#include "cmd/ui/console.hpp"
#include "core/game/game.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// What can be seen of a game.
struct Scene {
  Game game;  // One side of it.
  const Notation& notation;
  // The possible secrets at the start and after each turn; empty if they are not being counted.
  std::span<const SecretCount> left;
};

// "Practice", or "Daily number 12, 2024-01-12".
Message title_of(const Game& game);

class TextBoard {
 public:
  TextBoard(const ui::Console& console, Scene scene)
      : console_(console), scene_(std::move(scene)) {}

  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] ui::Lines legend(std::size_t width) const;

  // A table of the last `most` turns.
  [[nodiscard]] ui::Lines turns(std::size_t most) const;
  // The same under a title.
  [[nodiscard]] ui::Lines record(const std::string& title) const;
  [[nodiscard]] ui::Lines notebook() const;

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
