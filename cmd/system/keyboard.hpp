#pragma once

// Keys, clicks and pasted text, from the bytes that a terminal sends. The board and the plain
// prompt both read them here, since terminals send more sequences than their descriptions list.

#include <chrono>
#include <optional>
#include <string>

namespace bulls {

enum class Key {
  none,  // Time passed, the window changed, or the key has no use here.
  text,
  pasted_text,
  enter,
  tab,
  back_tab,
  escape,
  left,
  right,
  up,
  down,
  word_left,
  word_right,
  home,
  end,
  backspace,
  erase_next,
  erase_word,
  erase_to_start,
  erase_to_end,
  page_up,
  page_down,
  wheel_up,
  wheel_down,
  redraw,
  click,
  right_click,
  end_of_input,  // Ctrl-D.
  hang_up,
};

struct KeyPress {
  Key key = Key::none;
  std::string text = {};  // One character, or all that was pasted.
  int row = 0;            // Of a click, from 0.
  int column = 0;
};

inline constexpr int escape_byte = 27;

// The next byte of standard input, if one comes in time. It is negative once the input has ended.
std::optional<int> read_byte(std::chrono::milliseconds patience);
// Whether a byte was read ahead, which waiting on standard input would not show.
bool has_unread_byte();
// What an Esc byte that has just been read begins. ESCDELAY says how long to wait for the rest.
KeyPress read_escape_sequence();
KeyPress read_key(std::chrono::milliseconds patience);

}  // namespace bulls
