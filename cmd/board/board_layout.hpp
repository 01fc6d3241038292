#pragma once

#include "cmd/board/tiles.hpp"

namespace bulls::live {

// Where the panels of a board go. One that is left out has an empty rectangle.
struct BoardLayout {
  TileSize tiles;
  TileSize keys = tile_sizes[1];
  std::array<Rect, 2> sides = {};
  Rect notebook = {};
  Rect keypad = {};
  Rect note = {};

  [[nodiscard]] int bottom() const {
    return std::max({sides[0].bottom(), sides[1].bottom(), notebook.bottom(), note.bottom()});
  }
};

// The smallest window in which a game can be played.
Point smallest_window(const Notation& notation);

// With the largest tiles that `room` allows, and in its middle.
BoardLayout lay_out_board(const Rect& room, const BoardScene& scene, const Handling& handling);

}  // namespace bulls::live
