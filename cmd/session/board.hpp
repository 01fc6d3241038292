#pragma once

// The pieces of a game as a terminal shows them.

#include "cmd/session/view.hpp"

namespace bulls {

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
  [[nodiscard]] std::string peg(Symbol symbol) const;
  [[nodiscard]] std::string marked(Symbol symbol, std::string_view text) const;
  [[nodiscard]] std::string guess(const Turn& turn) const;
  [[nodiscard]] std::string bull() const;
  [[nodiscard]] std::string cow() const;

  const ui::Console& console_;
  const Scene& scene_;
};

}  // namespace bulls
