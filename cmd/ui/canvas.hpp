#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cmd/system/keyboard.hpp"
#include "cmd/ui/text.hpp"

namespace bulls::live {

using ui::Role;
using ui::Theme;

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

struct Cell {
  std::string text = " ";  // Empty for the second half of a wide character.
  ui::Look look;
};

// What a click has hit, unless the click only stands for a key.
enum class Part { none, item, option, hole, played_row, note, long_note, answer_button };

// A key, or a click on a part of the screen.
struct Input : KeyPress {
  Part part = Part::none;
  int index = 0;
  int second_index = 0;

  static Input of(Key pressed) { return {{pressed}}; }
  static Input typing(std::string character) { return {{Key::text, std::move(character)}}; }
  static Input on(Part hit, int first, int second = 0) {
    return {{Key::click}, hit, first, second};
  }
  [[nodiscard]] bool is(std::string_view character) const {
    return key == Key::text && text == character;
  }
  [[nodiscard]] bool goes_back() const {
    return key == Key::escape || key == Key::end_of_input || key == Key::hang_up;
  }
};

// An item of the last line, which names a key and can be clicked for it.
struct KeyHelp {
  std::string key;
  std::string purpose;
  Input input = {};
};

// The rows that a paragraph takes.
int height_of(const ui::Text& text, int width);

// One picture of the screen: its cells, and what a click on each does.
// `Screen` puts it on ncurses, and `to_lines` makes it text for the scrollback.
class Canvas {
 public:
  Canvas(const Theme& theme, int width, int height)
      : theme_(theme),
        area_{0, 0, width, height},
        cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

  [[nodiscard]] const Theme& theme() const { return theme_; }
  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] const Cell& at(Point point) const { return cells_.at(index_of(point)); }
  [[nodiscard]] ui::Lines to_lines() const;

  void fill(const Rect& rect, const ui::Look& look = {}, std::string_view text = " ");
  // These return the column after the text. What lies outside the canvas is cut off.
  int put(Point start, std::string_view text, const ui::Look& look);
  int write(Point start, const ui::Text& text, Role role = Role::text);
  int write_within(Point start, const ui::Text& text, Role role, int width);
  int button(Point start, const std::string& label, Role role, const Input& input);
  void write_right(Point end, std::string_view text, Role role = Role::text);
  void write_centred(const Rect& within, std::string_view text, Role role = Role::text);
  // Wraps the text. If it is too long, its last line ends in an ellipsis.
  void paragraph(const Rect& rect, const ui::Text& text, Role role = Role::text);
  // An empty box with a `title`.
  void panel(const Rect& rect, std::string_view title, Role border = Role::frame);
  // Shows as many keys as fit on row `y`. The last always shows, and the others go in by order.
  // A screen has one such line, so this wipes any that was drawn before.
  void key_line(int y, std::span<const KeyHelp> keys);

  void on_click(const Rect& rect, const Input& input) { targets_.emplace_back(rect, input); }
  // A click becomes the input of the target that was drawn last at its place.
  [[nodiscard]] Input resolve(const KeyPress& press) const;

  std::optional<Point> cursor;

 private:
  [[nodiscard]] std::size_t index_of(Point point) const {
    const int index = point.y * area_.width + point.x;
    return static_cast<std::size_t>(index);
  }
  [[nodiscard]] ui::Look look_of(const ui::Span& span, Role role) const;

  Theme theme_;
  Rect area_;
  std::vector<Cell> cells_;
  Rect key_line_;
  std::vector<std::pair<Rect, Input>> targets_;
};

}  // namespace bulls::live
