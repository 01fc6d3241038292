#pragma once

// A grid of styled cells, on which views draw. The screen puts one on ncurses, and `to_lines` in
// the scrollback.

#include <string>
#include <string_view>
#include <vector>

#include "cmd/ui/text.hpp"

namespace bulls::ui {

struct Point {
  int x = 0;
  int y = 0;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int right() const { return x + width; }  // The first column beyond it.
  [[nodiscard]] int bottom() const { return y + height; }
  [[nodiscard]] bool is_empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] bool contains(Point at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  [[nodiscard]] Rect shrunk(int across, int down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
};

struct Look {
  static constexpr int usual = -1;  // The terminal's own colour.
  enum Attribute : unsigned { bold = 1, dim = 2, underline = 4, reverse = 8 };

  int ink = usual;  // One of xterm's 256.
  int paper = usual;
  unsigned attributes = 0;

  // The parameters of a colour sequence.
  [[nodiscard]] std::string codes() const;
  friend bool operator==(const Look&, const Look&) = default;
};

struct Cell {
  std::string text = " ";  // Empty for the second half of a wide character.
  Look look;
};

int width_of(std::string_view text);

class Grid {
 public:
  Grid(int width, int height)
      : area_{0, 0, width, height},
        cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] const Cell& at(Point point) const { return cells_.at(index_of(point)); }

  // What lies outside the grid is cut off. Returns the column after the text.
  int put(Point start, std::string_view text, const Look& look = {});
  void fill(const Rect& rect, const Look& look = {}, std::string_view text = " ");

  // With colour sequences, and without the blanks at the end of each line.
  [[nodiscard]] Lines to_lines() const;

 private:
  [[nodiscard]] std::size_t index_of(Point point) const {
    const int index = point.y * area_.width + point.x;
    return static_cast<std::size_t>(index);
  }

  Rect area_;
  std::vector<Cell> cells_;
};

}  // namespace bulls::ui
