#include "cmd/system/keyboard.hpp"

#include <poll.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "cmd/system/environment.hpp"
#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using std::chrono::milliseconds;

constexpr int no_byte = -1;

std::optional<int> unread_byte;

// Reads on in a key that has begun to arrive.
int next_byte(milliseconds patience = milliseconds(100)) {
  return read_byte(patience).value_or(no_byte);
}

milliseconds escape_delay() {
  constexpr int usual = 25;
  return milliseconds(
      std::max(0, parse_number<int>(environment("ESCDELAY").value_or("")).value_or(usual)));
}

KeyPress mouse_press(int button, int column, int row) {
  constexpr int modifiers = 4 + 8 + 16;
  constexpr int wheel = 64;
  button &= ~modifiers;
  if (button == wheel || button == wheel + 1)
    return {button == wheel ? Key::wheel_up : Key::wheel_down};
  if (button != 0 && button != 2) return {};
  return {button == 0 ? Key::click : Key::right_click, {}, row, column};
}

KeyPress read_pasted_text() {
  constexpr std::string_view closer = "\x1b[201~";
  std::string text;
  for (int byte = 0; !text.ends_with(closer) && (byte = next_byte(milliseconds(500))) != no_byte;) {
    text += static_cast<char>(byte);
    if (text.size() > max_line_bytes) text.erase(text.size() - closer.size() - 1, 1);
  }
  if (text.ends_with(closer)) text.resize(text.size() - closer.size());
  std::ranges::replace_if(
      text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return {Key::pasted_text, printable(trim(text))};
}

KeyPress cursor_key(int last, bool has_modifier) {
  switch (last) {
    case 'A':
      return {Key::up};
    case 'B':
      return {Key::down};
    case 'C':
      return {has_modifier ? Key::word_right : Key::right};
    case 'D':
      return {has_modifier ? Key::word_left : Key::left};
    case 'H':
      return {Key::home};
    case 'F':
      return {Key::end};
    case 'Z':
      return {Key::back_tab};
    default:
      return {};
  }
}

// Reads what follows Esc O, with which the keypad starts each key in application mode.
KeyPress read_keypad_key() {
  int last = next_byte();
  while (last >= '0' && last <= ';') last = next_byte();
  if (last == 'M') return {Key::enter};
  // Each of its characters is sent 64 higher.
  if ((last >= 'j' && last <= 'y') || last == 'X')
    return {Key::text, std::string(1, last == 'X' ? '=' : static_cast<char>(last - 64))};
  return cursor_key(last, false);
}

// Reads what follows Esc [.
KeyPress read_control_sequence() {
  std::string parameters;
  int last = next_byte();
  for (; last >= '0' && last <= '?'; last = next_byte()) parameters += static_cast<char>(last);
  // The function keys of the Linux console have a second bracket and a letter.
  if (last == '[') {
    next_byte();
    return {};
  }
  if (last == 'M' && parameters.empty()) {
    const int button = next_byte() - ' ';
    const int column = next_byte() - '!';
    return mouse_press(button, column, next_byte() - '!');
  }
  const std::vector<std::string_view> numbers = words(parameters, "<;");
  const auto number = [&](std::size_t i) {
    return i < numbers.size() ? parse_number<int>(numbers[i]).value_or(0) : 0;
  };
  if (last == 'M') return mouse_press(number(0), number(1) - 1, number(2) - 1);
  if (last != '~') return cursor_key(last, numbers.size() > 1);
  if (number(0) == 200) return read_pasted_text();
  constexpr std::array with_tilde{Key::none,       Key::home, Key::none,
                                  Key::erase_next, Key::end,  Key::page_up,
                                  Key::page_down,  Key::home, Key::end};
  const auto place = static_cast<std::size_t>(number(0));
  return {place < with_tilde.size() ? with_tilde.at(place) : Key::none};
}

KeyPress read_character(int first) {
  std::string text(1, static_cast<char>(first));
  while (!is_utf8(text) && text.size() < 4) {
    const int more = next_byte();
    if (more < 0x80 || more >= 0xC0) {
      if (more != no_byte) unread_byte = more;
      break;
    }
    text += static_cast<char>(more);
  }
  return printable(text) == text ? KeyPress{Key::text, text} : KeyPress{};
}

Key control_key(int byte) {
  constexpr std::array<std::pair<char, Key>, 16> with_control{{{'J', Key::enter},
                                                               {'M', Key::enter},
                                                               {'I', Key::tab},
                                                               {'B', Key::left},
                                                               {'F', Key::right},
                                                               {'P', Key::up},
                                                               {'N', Key::down},
                                                               {'A', Key::home},
                                                               {'E', Key::end},
                                                               {'H', Key::backspace},
                                                               {'?', Key::backspace},
                                                               {'W', Key::erase_word},
                                                               {'U', Key::erase_to_start},
                                                               {'K', Key::erase_to_end},
                                                               {'D', Key::end_of_input},
                                                               {'L', Key::redraw}}};
  for (const auto& [letter, key] : with_control)
    if ((letter ^ 0x40) == byte) return key;
  return Key::none;
}

KeyPress read_plain_key(int first) {
  return first >= ' ' && first != 0x7F ? read_character(first) : KeyPress{control_key(first)};
}

KeyPress with_alt(Key key) {
  // This is what the Linux console sends for Shift+Tab.
  if (key == Key::tab) return {Key::back_tab};
  return {key == Key::backspace ? Key::erase_word : Key::none};
}

}  // namespace

// A byte at a time, so that what is typed ahead stays for whoever reads next.
std::optional<int> read_byte(milliseconds patience) {
  if (unread_byte) return std::exchange(unread_byte, std::nullopt);
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, static_cast<int>(patience.count())) <= 0) return std::nullopt;
  unsigned char byte = 0;
  const ssize_t count = read(STDIN_FILENO, &byte, 1);
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return std::nullopt;
  return count == 1 ? byte : no_byte;
}

bool has_unread_byte() {
  return unread_byte.has_value();
}

KeyPress read_escape_sequence() {
  const int opener = next_byte(escape_delay());
  if (opener == '[') return read_control_sequence();
  if (opener == 'O') return read_keypad_key();
  if (opener == 'b' || opener == 'f') return {opener == 'b' ? Key::word_left : Key::word_right};
  if (opener != no_byte) unread_byte = opener;
  return {Key::escape};
}

KeyPress read_key(milliseconds patience) {
  const std::optional<int> byte = read_byte(patience);
  if (!byte) return {};
  if (*byte == no_byte) return {Key::hang_up};
  if (*byte != escape_byte) return read_plain_key(*byte);
  KeyPress press = read_escape_sequence();
  // With Alt, a terminal sends Esc right before the key, and the key may start with Esc too.
  while (press.key == Key::escape && unread_byte) {
    const int next = next_byte();
    press = next == escape_byte ? read_escape_sequence() : with_alt(read_plain_key(next).key);
  }
  return press;
}

}  // namespace bulls
