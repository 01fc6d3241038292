#pragma once

// The pieces of a game as a terminal shows them.

#include <span>

#include "cmd/ui/console.hpp"
#include "core/game/game.hpp"

namespace bulls {

// What can be seen of a game.
struct Scene {
  const Game& game;
  const Notation& notation;
  // The possible secrets at the start and after each turn; empty if they are not being counted.
  std::span<const std::uint64_t> left;
};

class Board {
 public:
  Board(const ui::Console& console, const Scene& scene) : console_(console), scene_(scene) {}

  [[nodiscard]] std::string title() const;
  [[nodiscard]] ui::Lines legend() const;
  // The last `most` turns.
  [[nodiscard]] ui::Lines turns(std::size_t most) const;
  [[nodiscard]] ui::Lines notebook() const;
  [[nodiscard]] std::string status() const;

 private:
  [[nodiscard]] std::string marked(Symbol symbol, std::string_view text) const;
  [[nodiscard]] std::string guess(const Turn& turn) const;
  [[nodiscard]] std::string bull() const;
  [[nodiscard]] std::string cow() const;

  const ui::Console& console_;
  Scene scene_;
};

}  // namespace bulls
