#pragma once

// The panel that holds one side: the secret, the rows played, the row being filled, and holes for
// the tries that remain.

#include "cmd/board/tiles.hpp"

namespace bulls::live {

// With tiles and key pegs, and no words beside them.
int narrowest_turn_panel(const TileSize& size, const Notation& notation);
// What the words of the longest answer add to that.
int room_for_answer_words(const Notation& notation);
int turn_panel_height(const TileSize& size, int rows);
// How many rows a side would like to show at once.
int rows_wanted(const SideScene& side, bool has_row_to_fill);

void draw_turn_panel(Canvas& canvas, const Rect& rect, const TileSize& size,
                     const BoardScene& scene, std::size_t side, const Handling& handling);

// The turns alone, as they stay in the scrollback.
ui::Lines turns_as_lines(const Theme& theme, const Notation& notation, const SideScene& side,
                         int width);

}  // namespace bulls::live
