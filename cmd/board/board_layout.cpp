#include <algorithm>

#include "cmd/board/panels.hpp"

namespace bulls::live {
namespace {

constexpr int narrowest_column = 27;
constexpr int shortest_note = 4;

class Arranger {
 public:
  Arranger(const Rect& room, const BoardScene& scene, const Handling& handling)
      : room_(room),
        scene_(scene),
        notation_(scene.notation),
        rules_(scene.notation.rules()),
        handling_(handling) {}

  [[nodiscard]] BoardLayout arrange() const {
    // The largest tiles that fit win. Tiles in rows that touch always fit, since those can scroll.
    for (const TileSize& size : tile_sizes)
      if (const auto layout = scene_.sides.size() == 1 ? beside(size) : two_above(size))
        return *layout;
    return stacked();
  }

 private:
  [[nodiscard]] bool has_keypad() const { return scene_.input != RowInput::answer; }
  [[nodiscard]] bool has_notebook() const { return scene_.input != RowInput::secret; }

  [[nodiscard]] int rows(int most) const {
    const SideScene& side = scene_.sides.at(scene_.active_side);
    return std::max(std::min(rows_wanted(side, true), most),
                    static_cast<int>(scene_.sides[0].turns.size()) + 1);
  }

  // Rows with space between them need room for the first few tries, though not for all.
  [[nodiscard]] bool fits(const TileSize& size, int height, int usual_rows) const {
    return size.pitch == 1 ||
           turn_panel_height(size, rows(size.height > 1 ? usual_rows : 6)) <= height;
  }

  // One side, with the other panels in a column to its right.
  [[nodiscard]] std::optional<BoardLayout> beside(const TileSize& size) const {
    const bool is_large = size.height > 1;
    const int least_board = narrowest_turn_panel(size, notation_);
    const int least_column = std::max(narrowest_column, notebook_width(rules_, is_large ? 2 : 1));
    if (least_board + least_column > room_.width || !fits(size, room_.height, 8) ||
        notebook_height(rules_) + shortest_note > room_.height)
      return std::nullopt;
    // Spare width goes first to spacing out the notebook, then to the answers in words, and last
    // to the note.
    const int spare = room_.width - least_board;
    constexpr int row_of_letters = 41;
    int column = notebook_width(rules_, 2) <= spare
                     ? std::max(least_column, notebook_width(rules_, 2))
                     : least_column;
    if (rules_.symbols > 20) column = std::max(column, std::min(spare, row_of_letters));
    const int board = least_board + std::min(spare - column,
                                             room_for_answer_words(notation_) + (is_large ? 3 : 1));
    column = std::min(room_.width - board, std::max(column, is_large ? 48 : 40));

    const int height =
        std::min(room_.height,
                 std::max(turn_panel_height(size, std::max(rows(10), 10)), is_large ? 34 : 23));
    BoardLayout layout{size};
    layout.sides[0] = {room_.x + (room_.width - board - column) / 2,
                       room_.y + (room_.height - height) / 2, board, height};
    fill_column({layout.sides[0].right(), layout.sides[0].y, column, height}, layout);
    return layout;
  }

  void fill_column(Rect free, BoardLayout& layout) const {
    const auto take = [&](int height) {
      const Rect taken{free.x, free.y, free.width, height};
      free = {free.x, free.y + height, free.width, free.height - height};
      return taken;
    };
    const bool is_large = layout.tiles.height > 1;
    if (has_notebook())
      layout.notebook = take(is_large && rules_.length <= 5 ? 2 * notebook_height(rules_) - 4
                                                            : notebook_height(rules_));
    // The keys keep their place whatever the note says, so that they never move under the mouse.
    for (const int note : {shortest_note + 2, shortest_note}) {
      for (const TileSize& size :
           std::span(tile_sizes).subspan(is_large && rules_.symbols <= 12 ? 0 : 1)) {
        const int height = keypad_height(notation_, free.width, size);
        const bool touches = size.width > 1 && size.pitch == 1;
        const bool is_last_resort = note == shortest_note;
        if (!has_keypad() || !layout.keypad.is_empty() || touches || height + note > free.height ||
            (is_last_resort && size.pitch > 1))
          continue;
        layout.keys = size;
        layout.keypad = take(height);
      }
    }
    layout.note = free;
    if (note_height(scene_.note, free.width) > free.height) widen_note(layout);
  }

  // A long note spreads under the turns, over the holes of later tries.
  void widen_note(BoardLayout& layout) const {
    Rect& turns = layout.sides[0];
    const int height = turns.height - layout.note.height;
    for (const TileSize& size : tile_sizes) {
      if (size.width != layout.tiles.width || size.pitch > layout.tiles.pitch ||
          turn_panel_height(size, rows(1)) > height)
        continue;
      layout.tiles = size;
      layout.note = {turns.x, layout.note.y, turns.width + layout.note.width, layout.note.height};
      turns.height = height;
      return;
    }
  }

  // Two sides, with the other panels in a row below them.
  [[nodiscard]] std::optional<BoardLayout> two_above(const TileSize& size) const {
    const int least_board = narrowest_turn_panel(size, notation_);
    const int width =
        std::min(room_.width / 2, std::max(least_board + room_for_answer_words(notation_) + 1, 50));
    const int below = std::max(notebook_height(rules_), 8) + (size.height > 1 ? 1 : 0);
    const int height =
        std::min(room_.height - below, turn_panel_height(size, std::max(rows(10), 10)));
    const int notebook =
        notebook_width(rules_, notebook_width(rules_, 2) + narrowest_column <= 2 * width ? 2 : 1) +
        1;
    if (least_board > width || height < 7 || !fits(size, height, 7) ||
        notebook + narrowest_column > 2 * width)
      return std::nullopt;
    BoardLayout layout{size};
    layout.sides[0] = {room_.x + (room_.width - 2 * width) / 2,
                       room_.y + (room_.height - height - below) / 2, width, height};
    layout.sides[1] = {layout.sides[0].right(), layout.sides[0].y, width, height};
    layout.notebook = {layout.sides[0].x, layout.sides[0].bottom(), notebook, below};
    constexpr int keypad_width = 23;
    const bool has_keys = notebook + keypad_width + narrowest_column <= 2 * width &&
                          keypad_height(notation_, keypad_width, layout.keys) <= below;
    layout.keypad = {layout.notebook.right(), layout.notebook.y, has_keys ? keypad_width : 0,
                     below};
    layout.note = {layout.keypad.right(), layout.notebook.y,
                   layout.sides[1].right() - layout.keypad.right(), below};
    return layout;
  }

  // A narrow window shows only the side that is playing. If the notebook does not fit below it, the
  // notebook takes its place while the player writes there.
  [[nodiscard]] BoardLayout stacked() const {
    const int note =
        std::clamp(note_height(scene_.note, room_.width), 3, std::max(3, room_.height / 3));
    Rect upper{room_.x, room_.y, room_.width, room_.height - note};
    BoardLayout layout{tile_sizes.back()};
    layout.note = {room_.x, upper.bottom(), room_.width, note};
    const int notebook = notebook_height(rules_);
    if (has_notebook() && notebook_width(rules_, 1) <= room_.width &&
        upper.height - notebook >= turn_panel_height(layout.tiles, 5)) {
      upper.height -= notebook;
      layout.notebook = {upper.x, upper.bottom(), upper.width, notebook};
    } else if (handling_.selected_note) {
      layout.notebook = notebook <= upper.height ? upper : room_;
      if (notebook > upper.height) layout.note = {};
      return layout;
    }
    const auto is_usable = [&](const TileSize& size) {
      return narrowest_turn_panel(size, notation_) <= upper.width && fits(size, upper.height, 8);
    };
    if (const auto* size = std::ranges::find_if(tile_sizes, is_usable); size != tile_sizes.end())
      layout.tiles = *size;
    layout.sides.at(scene_.active_side) = upper;
    return layout;
  }

  Rect room_;
  const BoardScene& scene_;
  const Notation& notation_;
  const Rules& rules_;
  const Handling& handling_;
};

}  // namespace

Point smallest_window(const Notation& notation) {
  return {narrowest_turn_panel(tile_sizes.back(), notation), 10};
}

BoardLayout lay_out_board(const Rect& room, const BoardScene& scene, const Handling& handling) {
  return Arranger(room, scene, handling).arrange();
}

}  // namespace bulls::live
