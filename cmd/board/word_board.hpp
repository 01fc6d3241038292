#pragma once

// The live board of a word game with colours: a grid of letters over a keyboard, as in Wordle.

#include "cmd/board/scene.hpp"

namespace bulls::live {

// What the rest of the screen needs to know of a board that has been drawn.
struct DrawnBoard {
  Point key_line;
  bool is_note_cut;
};

// With the largest tiles and keys that `room` allows, and in its middle.
DrawnBoard draw_word_board(Canvas& canvas, const Rect& room, const BoardScene& scene,
                           const Handling& handling);

}  // namespace bulls::live
