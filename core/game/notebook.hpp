#pragma once

#include <string>
#include <vector>

#include "core/rules/rules.hpp"

namespace bulls {

// A mark, in row 0, or the cell of the position that the row numbers.
struct NotebookPlace {
  std::size_t row = 0;
  Symbol symbol = 0;

  friend bool operator==(NotebookPlace, NotebookPlace) = default;
};

// A player's notes: a mark for each symbol, and a cell for each symbol at each position.
class Notebook {
 public:
  enum class Mark : char { unmarked = '.', absent = '-', present = '+' };

  Notebook() = default;
  explicit Notebook(const Rules& rules);

  [[nodiscard]] Mark mark(Symbol symbol) const { return static_cast<Mark>(marks_[symbol]); }
  // A character for each symbol: '.' for empty, '?' for maybe, 'x' for not here, 'o' for here.
  [[nodiscard]] const std::string& cells_at(std::size_t position) const { return cells_[position]; }

  // The character of a mark or of a cell.
  [[nodiscard]] char at(NotebookPlace place) const {
    return (place.row == 0 ? marks_ : cells_[place.row - 1])[place.symbol];
  }

  // `:cell` has always gone round three states, and scripts count on that. The board has all four.
  enum class Cycle { three_states, four_states, here };
  void cycle(NotebookPlace place, Cycle way = Cycle::three_states);
  // Marks what this answer makes certain on its own.
  void learn(const Turn& turn);

  [[nodiscard]] std::string to_text() const;
  static std::optional<Notebook> from_text(const Rules& rules, std::string_view text);

  friend bool operator==(const Notebook&, const Notebook&) = default;

 private:
  void set(Symbol symbol, Mark mark);

  std::string marks_;
  std::vector<std::string> cells_;
};

}  // namespace bulls
