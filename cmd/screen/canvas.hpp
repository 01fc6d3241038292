#pragma once

#include <optional>
#include <span>

#include "cmd/system/keyboard.hpp"
#include "cmd/ui/theme.hpp"

namespace bulls::live {

using ui::Point;
using ui::Rect;

// What a click has hit, where that is not the same as some key.
enum class Part { none, item, option, hole, played_row, note };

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

// One picture of the screen: its cells, and what a click on each does.
class Canvas : public ui::Grid {
 public:
  Canvas(const Theme& theme, int width, int height) : Grid(width, height), theme_(theme) {}

  [[nodiscard]] const Theme& theme() const { return theme_; }

  // These return the column after the text.
  int write(Point start, std::string_view text, Role role = Role::text);
  int write_within(Point start, std::string_view text, Role role, int width);
  int button(Point start, const std::string& label, Role role, const Input& input);
  void write_right(Point end, std::string_view text, Role role = Role::text);
  void write_centred(const Rect& within, std::string_view text, Role role = Role::text);
  // Wrapped. If it is too long, its last line says so.
  void paragraph(const Rect& rect, std::string_view text, Role role = Role::text);
  // An empty box with a `title`.
  void panel(const Rect& rect, std::string_view title, Role border = Role::frame);
  // As many as fit on row `y`. The last is always shown, and otherwise the first matter most.
  void key_line(int y, std::span<const KeyHelp> keys);

  void on_click(const Rect& rect, const Input& input) { targets_.emplace_back(rect, input); }
  // A click becomes the input of the target that was drawn last at its place.
  [[nodiscard]] Input resolve(const KeyPress& press) const;

  std::optional<Point> cursor;

 private:
  Theme theme_;
  std::vector<std::pair<Rect, Input>> targets_;
};

// `text` may have line feeds between its paragraphs.
ui::Lines wrapped_paragraphs(std::string_view text, int width);

}  // namespace bulls::live
