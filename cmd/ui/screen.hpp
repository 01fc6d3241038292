#pragma once

#include <memory>

#include "cmd/system/terminal.hpp"
#include "cmd/ui/canvas.hpp"
#include "cmd/ui/console.hpp"

namespace bulls::live {

// As terminfo describes $TERM. Call it before any screen is open.
Theme::Colors colors_of_terminal();

// The terminal, taken over through ncurses while this lives. Nothing else may write to it then.
class Screen {
 public:
  // Null unless the console wants a live board and the terminal can place its cursor.
  static std::unique_ptr<Screen> open(ui::Console& console);
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  [[nodiscard]] const Theme& theme() const { return theme_; }
  // Empty, and as large as the window is now.
  [[nodiscard]] Canvas canvas() const;
  // Shows it, and waits for a key or a click on it. It never waits for long, so that a caller who
  // draws again after each input follows the window.
  Input show(const Canvas& canvas,
             std::chrono::milliseconds patience = std::chrono::milliseconds(500));
  // Throws away what has been typed, and what is typed in the time to `wait`.
  static void drop_keys(std::chrono::milliseconds wait = {});

 private:
  Screen(ui::Console& console, std::string undo);
  void draw(const Canvas& canvas) const;
  void suspend() const;

  ui::Console& console_;
  TerminalGuard guard_;
  Theme theme_;
  bool has_mouse_;
  bool is_button_down_ = false;
  void* curses_ = nullptr;
};

}  // namespace bulls::live
