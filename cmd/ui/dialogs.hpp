#pragma once

// Small screens that any other can call up.

#include <functional>

#include "cmd/ui/line_editor.hpp"
#include "cmd/ui/screen.hpp"

namespace bulls::live {

// Draws what lies behind a dialog.
using Backdrop = std::function<void(Canvas&)>;

// Shows `text`, which is made for a width, until the reader has read it.
void show_page(Screen& screen, const std::string& title,
               const std::function<ui::Lines(std::size_t width)>& text);
void show_page(Screen& screen, const std::string& title, const ui::Text& text);
// Asks the terminal to copy `text`, and returns what to tell the player.
std::string copy_to_clipboard(const std::string& text);
// Shows a code that is to be sent to someone, under the sentence `how`. A key copies it.
void show_code(Screen& screen, const std::string& title, const std::string& how,
               const std::string& code);

struct Choice {
  std::string name;
  std::string detail = {};
};
// Returns the place of the choice that the player picks by its number, the arrows or a click.
std::optional<std::size_t> choose(Screen& screen, const Backdrop& backdrop,
                                  const std::string& title, std::span<const Choice> choices);

// Asks until `check` does not throw. Nothing if the player goes back.
std::optional<std::string> ask_line(Screen& screen, const std::string& title,
                                    const std::string& question,
                                    const std::function<void(const std::string&)>& check);

// `prompt` and then the line, scrolled so that its cursor shows.
void draw_line_editor(Canvas& canvas, const Rect& row, const std::string& prompt,
                      const LineEditor& editor);

// How far an input scrolls a list of which `page` rows show: towards the start if negative.
int scroll_steps(const Input& input, int page);

// If the window is smaller than this, draws a message that says so and returns false.
bool require_room(Canvas& canvas, int width, int height);

}  // namespace bulls::live
