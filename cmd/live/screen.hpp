#pragma once

#include <memory>
#include <optional>

#include "cmd/live/input.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/console.hpp"

namespace bulls::live {

// A whole screen. Its lines may hold the colour sequences that `Console::paint` writes.
struct Frame {
  ui::Lines lines;
  std::optional<Point> cursor = std::nullopt;
};

// The terminal, taken over through ncurses while this lives. Nothing else may write to it then.
class Screen {
 public:
  // Null unless the console wants a live board and the terminal can place its cursor.
  static std::unique_ptr<Screen> open(ui::Console& console);
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  [[nodiscard]] static TerminalSize size();
  // What does not fit is cut off.
  void draw(const Frame& frame);

 private:
  Screen(ui::Console& console, std::string undo);

  ui::Console& console_;
  TerminalGuard guard_;
  void* curses_ = nullptr;
};

}  // namespace bulls::live
