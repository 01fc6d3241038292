#pragma once

// Where the pieces of a live board go in a window of any size.

#include <vector>

#include "cmd/live/screen.hpp"
#include "cmd/session/board.hpp"

namespace bulls::live {

// What a board says, whoever is playing.
struct Content {
  Scene scene;
  std::string title;
  std::string status;
  std::string prompt;
  std::string message;
  // What is typed is an answer, so the keys on the screen are counts, not symbols.
  bool takes_answers = false;
};

// What the player has done to it.
struct Handling {
  std::string_view typed;
  std::size_t cursor;                     // In `typed`.
  std::optional<NotebookPlace> selected;  // If the notebook has the keys.
  std::size_t turns_below;                // Scrolled out of sight.
  std::vector<std::string> key_help;      // The most needed first.
};

// A place that does something when it is clicked.
struct Target {
  Point at;
  std::size_t width;
  std::optional<NotebookPlace> cycles;
  Input types = {};
};

struct Layout {
  Frame frame;
  std::vector<Target> targets;
  std::size_t turns_shown = 0;
};

Layout lay_out(const ui::Console& console, const Content& content, const Handling& handling,
               TerminalSize size);

// As many of the items as fit on the last line.
std::string key_line(const ui::Console& console, const std::vector<std::string>& items,
                     std::size_t width);

}  // namespace bulls::live
