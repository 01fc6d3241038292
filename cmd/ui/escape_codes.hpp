#pragma once

// Every escape code that this program writes to a terminal itself, and not through ncurses or
// libedit. Those that it reads are in cmd/system/keyboard.cpp.

#include <string>
#include <string_view>

#include "cmd/ui/text.hpp"

namespace bulls::ui {

// The bytes that show `text` with its looks, on a terminal that has those colours.
std::string with_escape_codes(const Text& text, Theme::Colors colors = Theme::Colors::many);

// Clears the screen, and the scrollback too where the terminal can.
extern const char* const clear_screen_code;
// These switch reports of clicks, in the form that works in a window of any size, and the marks
// around pasted text.
extern const char* const input_reports_on_code;
extern const char* const input_reports_off_code;

// Sends the terminal OSC 52, which works over ssh too. False if there is no terminal; whether one
// obeys cannot be known.
bool offer_to_clipboard(std::string_view text);

}  // namespace bulls::ui
