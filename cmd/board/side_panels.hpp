#pragma once

// The panels beside the turns: the notebook, the keys to click, and a note.

#include "cmd/board/tiles.hpp"

namespace bulls::live {

// `pitch` is the columns that each symbol takes.
int notebook_width(const Rules& rules, int pitch);
int notebook_height(const Rules& rules);
// It spreads out as far as `rect` allows.
void draw_notebook(Canvas& canvas, const Rect& rect, const BoardScene& scene,
                   const Handling& handling);

// For a panel so wide, with tiles of that size.
int keypad_height(const Notation& notation, int width, const TileSize& size);
void draw_keypad(Canvas& canvas, const Rect& rect, const BoardScene& scene, const TileSize& size);

int note_height(const Note& note, int width);
// A click on it is `Part::item` 1, which should show all of a note that is too long.
void draw_note(Canvas& canvas, const Rect& rect, const Note& note);

}  // namespace bulls::live
