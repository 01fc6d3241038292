#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

namespace bulls::live {

struct Point {
  std::size_t row = 0;
  std::size_t column = 0;
};

enum class Key {
  none,  // Time passed, the window changed, or the key has no use here.
  text,
  enter,
  tab,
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
  click,
  end_of_input,  // Ctrl-D.
  hang_up,
};

struct Input {
  Key key = Key::none;
  std::string text = {};  // One character.
  Point at = {};          // Of a click.
};

// The next key or click, while a `Screen` is open.
Input read_input(std::optional<std::chrono::milliseconds> patience = std::nullopt);

}  // namespace bulls::live
