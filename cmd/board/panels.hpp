#pragma once

// The panels of a live board: how much room each needs, how it is drawn, and where it goes.

#include "cmd/board/tiles.hpp"

namespace bulls::live {

// The turn panel holds one side: the secret, the rows played, the row being filled, and holes for
// the tries that remain.

// Its width with tiles and key pegs, and no words beside them.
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

// The side panels are the notebook, the keys to click, and a note.

// `pitch` is the columns that each symbol takes.
int notebook_width(const Rules& rules, int pitch);
int notebook_height(const Rules& rules);
// It spreads out as far as `rect` allows.
void draw_notebook(Canvas& canvas, const Rect& rect, const BoardScene& scene,
                   const Handling& handling);

// Letters lie as on the keyboard, and digits end with 0.
std::vector<std::vector<Symbol>> key_rows(const Notation& notation, int width,
                                          const TileSize& size);
// If answers have colours, a key takes the best colour that its symbol has had so far.
Role key_role(const BoardScene& scene, Symbol symbol);
// For a panel so wide, with tiles of that size.
int keypad_height(const Notation& notation, int width, const TileSize& size);
void draw_keypad(Canvas& canvas, const Rect& rect, const BoardScene& scene, const TileSize& size);

int note_height(const Note& note, int width);
// A click on a note that is too long for its panel hits `Part::long_note`.
void draw_note(Canvas& canvas, const Rect& rect, const Note& note);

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
