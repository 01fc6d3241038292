#include "cmd/live/input.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace bulls::live {
namespace {

int next_byte() {
  constexpr int milliseconds_within_a_key = 25;
  wtimeout(stdscr, milliseconds_within_a_key);
  return wgetch(stdscr);
}

Input mouse_input(int button, int column, int row) {
  constexpr int wheel = 64;
  if (button == wheel || button == wheel + 1)
    return {button == wheel ? Key::wheel_up : Key::wheel_down};
  if (button != 0 || column < 0 || row < 0) return {};
  return {Key::click, {}, {static_cast<std::size_t>(row), static_cast<std::size_t>(column)}};
}

Input mouse_report() {
  MEVENT event{};
  if (getmouse(&event) != OK) return {};
  if ((event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0)
    return {(event.bstate & BUTTON4_PRESSED) != 0 ? Key::wheel_up : Key::wheel_down};
  return (event.bstate & BUTTON1_PRESSED) != 0 ? mouse_input(0, event.x, event.y) : Input{};
}

// Terminals send more sequences than their descriptions list, and none may be taken for typing.
Input unlisted_sequence() {
  const int opener = next_byte();
  if (opener == ERR) return {Key::escape};
  if (opener == 'b' || opener == 'f') return {opener == 'b' ? Key::word_left : Key::word_right};
  if (opener != '[' && opener != 'O') {
    ungetch(opener);
    return {Key::escape};
  }
  std::string parameters;
  int last = next_byte();
  for (; last >= '0' && last <= '?'; last = next_byte()) parameters += static_cast<char>(last);
  if (last == 'M' && parameters.empty()) {
    const int button = next_byte() - ' ';
    const int column = next_byte() - '!';
    return mouse_input(button, column, next_byte() - '!');
  }
  const std::vector<std::string_view> numbers = words(parameters, "<;");
  const auto number = [&](std::size_t i) {
    return i < numbers.size() ? parse_number<int>(numbers[i]).value_or(0) : 0;
  };
  constexpr std::array<Key, 7> with_tilde{Key::none, Key::home,    Key::none,     Key::erase_next,
                                          Key::end,  Key::page_up, Key::page_down};
  switch (last) {
    case 'M':
      return mouse_input(number(0), number(1) - 1, number(2) - 1);
    case 'A':
      return {Key::up};
    case 'B':
      return {Key::down};
    case 'C':
      return {numbers.size() > 1 ? Key::word_right : Key::right};
    case 'D':
      return {numbers.size() > 1 ? Key::word_left : Key::left};
    case 'H':
      return {Key::home};
    case 'F':
      return {Key::end};
    case '~':
      return {number(0) < 7 ? with_tilde[static_cast<std::size_t>(number(0))] : Key::none};
    default:
      return {};
  }
}

Input typed_character(int first) {
  std::string text(1, static_cast<char>(first));
  while (!is_utf8(text) && text.size() < 4) {
    const int more = next_byte();
    if (more < 0x80 || more >= 0xC0) {
      if (more != ERR) ungetch(more);
      break;
    }
    text += static_cast<char>(more);
  }
  return printable(text) == text ? Input{Key::text, text} : Input{};
}

constexpr int control(char letter) {
  return letter & 0x1F;
}

Key key_for(int code) {
  constexpr std::array<std::pair<int, Key>, 28> known{{{'\n', Key::enter},
                                                       {'\r', Key::enter},
                                                       {KEY_ENTER, Key::enter},
                                                       {'\t', Key::tab},
                                                       {KEY_BTAB, Key::tab},
                                                       {KEY_LEFT, Key::left},
                                                       {control('B'), Key::left},
                                                       {KEY_RIGHT, Key::right},
                                                       {control('F'), Key::right},
                                                       {KEY_UP, Key::up},
                                                       {control('P'), Key::up},
                                                       {KEY_DOWN, Key::down},
                                                       {control('N'), Key::down},
                                                       {KEY_HOME, Key::home},
                                                       {control('A'), Key::home},
                                                       {KEY_END, Key::end},
                                                       {control('E'), Key::end},
                                                       {KEY_BACKSPACE, Key::backspace},
                                                       {0x7F, Key::backspace},
                                                       {control('H'), Key::backspace},
                                                       {KEY_DC, Key::erase_next},
                                                       {control('W'), Key::erase_word},
                                                       {control('U'), Key::erase_to_start},
                                                       {control('K'), Key::erase_to_end},
                                                       {KEY_PPAGE, Key::page_up},
                                                       {KEY_NPAGE, Key::page_down},
                                                       {control('D'), Key::end_of_input},
                                                       {KEY_RESIZE, Key::none}}};
  const auto* found = std::find_if(known.begin(), known.end(),
                                   [&](const auto& entry) { return entry.first == code; });
  if (found != known.end()) return found->second;
  // The arrows with Shift, Alt or Ctrl.
  const std::string_view name = code > 0xFF && keyname(code) != nullptr ? keyname(code) : "";
  if (name.starts_with("kLFT") || code == KEY_SLEFT) return Key::word_left;
  return name.starts_with("kRIT") || code == KEY_SRIGHT ? Key::word_right : Key::none;
}

}  // namespace

Input read_input(std::optional<std::chrono::milliseconds> patience) {
  // Never for ever, so that the board is drawn again soon after `fg`.
  constexpr std::chrono::milliseconds longest(500);
  wtimeout(stdscr, static_cast<int>(patience.value_or(longest).count()));
  const int code = wgetch(stdscr);
  if (code == ERR) {
    pollfd terminal{STDIN_FILENO, 0, 0};
    return {poll(&terminal, 1, 0) > 0 ? Key::hang_up : Key::none};
  }
  if (code == KEY_MOUSE) return mouse_report();
  if (code == control('[')) return unlisted_sequence();
  if (code == control('L')) clearok(curscr, true);
  return code >= ' ' && code <= 0xFF && code != 0x7F ? typed_character(code) : Input{key_for(code)};
}

}  // namespace bulls::live
