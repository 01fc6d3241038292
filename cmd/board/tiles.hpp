#pragma once

#include <array>

#include "cmd/board/scene.hpp"

namespace bulls::live {

struct TileSize {
  int width;
  int height;
  int gap;    // Between two tiles of a row.
  int pitch;  // From one row to the next.

  [[nodiscard]] int step() const { return width + gap; }
  [[nodiscard]] int span(int tiles) const { return tiles * step() - gap; }
  [[nodiscard]] int middle() const { return height / 2; }
};

// The largest first.
inline constexpr std::array<TileSize, 5> tile_sizes{
    {{5, 3, 2, 3}, {3, 1, 1, 2}, {3, 1, 1, 1}, {1, 1, 1, 2}, {1, 1, 1, 1}}};

struct Tile {
  std::string face;
  Role role;
  std::optional<ui::Look> peg = std::nullopt;  // Its colours, if it is a peg.
};

// The tile of a symbol. A peg keeps its colour, unless `role` says that it is absent.
Tile tile_of(const Notation& notation, Symbol symbol, Role role);
// `tile_green`, `tile_yellow` or `tile_grey`.
Role role_by_colour(Colors colors, std::size_t position);
// `tile`, `tile_present` or `tile_absent`.
Role role_by_mark(const std::optional<Notebook>& notebook, Symbol symbol);
// The same in a row that was played. A peg does not fade there, since its colour is the guess.
Role role_in_row(const Theme& theme, const Notation& notation,
                 const std::optional<Notebook>& notebook, Symbol symbol);

void draw_tile(Canvas& canvas, Point corner, const TileSize& size, const Tile& tile);
// The same in a column of played rows. Filled tiles in rows that touch would merge into stripes, so
// there the colour is a small square beside the symbol.
void draw_played_tile(Canvas& canvas, Point corner, const TileSize& size, const Tile& tile);
// A place for a tile in the row being filled, with perhaps a faint `face` in it.
void draw_empty_hole(Canvas& canvas, Point corner, const TileSize& size, std::string_view face,
                     Role role);
void draw_key_peg(Canvas& canvas, Point at, KeyPeg peg);
// By position if the answer has colours, and otherwise the bulls first.
std::vector<KeyPeg> key_pegs_of(const Answer& answer, std::size_t length);

}  // namespace bulls::live
