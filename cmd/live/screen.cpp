#include "cmd/live/screen.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <termcap.h>

namespace bulls::live {
namespace {

// What the terminal's description has under a name, without its delays.
std::string capability(const char* name) {
  static std::string text;
  text.clear();
  const char* found = tigetstr(name);
  if (found != nullptr) tputs(found, 1, [](int c) { return text += static_cast<char>(c), c; });
  return text;
}

// Of the eight colours that every colour terminal has, the one nearest to this of 256.
int basic_color(int color) {
  if (color < 16) return color % 8;
  if (color >= 232) return color >= 244 ? COLOR_WHITE : COLOR_BLACK;
  const std::array levels{(color - 16) / 36, (color - 16) / 6 % 6, (color - 16) % 6};
  const int brightest = *std::max_element(levels.begin(), levels.end());
  int basic = 0;
  for (std::size_t i = 0; i < levels.size(); ++i)
    basic |= levels[i] > 0 && 3 * levels[i] >= brightest ? 1 << i : 0;
  return basic;
}

void set_look(std::string_view codes) {
  attr_t attributes = A_NORMAL;
  std::array colors{-1, -1};
  const std::vector<std::string_view> parts = words(codes, ";");
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const int code = parse_number<int>(parts[i]).value_or(0);
    if ((code == 38 || code == 48) && i + 2 < parts.size()) {
      const int color = parse_number<int>(parts[i += 2]).value_or(0);
      colors[code == 38 ? 0 : 1] = COLORS >= 256 ? color : basic_color(color);
    }
    attributes |= (code == 1 ? A_BOLD : 0) | (code == 2 ? A_DIM : 0) |
                  (code == 4 ? A_UNDERLINE : 0) | (code == 7 ? A_REVERSE : 0);
  }
  const int pair =
      has_colors() && colors != std::array{-1, -1} ? alloc_pair(colors[0], colors[1]) : 0;
  attr_set(attributes, static_cast<short>(std::max(pair, 0)), nullptr);
}

void draw_line(std::string_view line, int row) {
  wmove(stdscr, row, 0);
  for (std::size_t column = 0; !line.empty();) {
    if (line.starts_with("\x1b[")) {
      const std::size_t end = std::min(line.find('m'), line.size() - 1);
      set_look(line.substr(2, end - 2));
      line.remove_prefix(end + 1);
      continue;
    }
    const std::string_view start = line;
    column += columns_of(take_character(line).value_or(U'?'));
    if (column <= static_cast<std::size_t>(COLS))
      waddnstr(stdscr, start.data(), static_cast<int>(start.size() - line.size()));
  }
}

}  // namespace

std::unique_ptr<Screen> Screen::open(ui::Console& console) {
  const char* name = std::getenv("TERM");
  if (!console.wants_live_board() || name == nullptr || tgetent(nullptr, name) != 1 ||
      capability("cup").empty())
    return nullptr;
  constexpr std::string_view no_mouse = "\x1b[?1000l\x1b[?1006l";
  const std::string leave = capability("rmcup");
  std::string undo = capability("sgr0") + capability("cnorm") + capability("rmkx");
  undo.append(capability("kmous").empty() ? "" : no_mouse)
      .append(leave.empty() ? capability("clear") : leave);
  console.flush();
  use_terminal_locale();
  std::unique_ptr<Screen> screen(new Screen(console, std::move(undo)));
  return screen->curses_ == nullptr ? nullptr : std::move(screen);
}

Screen::Screen(ui::Console& console, std::string undo)
    : console_(console), guard_(std::move(undo)) {
  use_tioctl(true);  // LINES and COLUMNS in the environment do not follow the window.
  curses_ = newterm(nullptr, stdout, stdin);
  if (curses_ == nullptr) return;
  cbreak();
  noecho();
  keypad(stdscr, true);
  set_escdelay(25);
  typeahead(-1);
  mouseinterval(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
  if (console.has_color() && has_colors()) {
    start_color();
    use_default_colors();
  }
  console_.use_emphasis(true);
}

Screen::~Screen() {
  if (curses_ == nullptr) return;
  console_.use_emphasis(false);
  // With no second screen to go back to, the final board would be printed under the live one.
  const bool has_one_screen = capability("rmcup").empty();
  endwin();
  if (has_one_screen) putp(capability("clear").c_str());
  delscreen(static_cast<SCREEN*>(curses_));
}

TerminalSize Screen::size() {
  // A change of size while the process was stopped sends no signal.
  const TerminalSize real = terminal_size(STDOUT_FILENO);
  const auto rows = static_cast<int>(real.rows);
  const auto width = static_cast<int>(real.columns);
  if (rows > 0 && is_term_resized(rows, width)) resizeterm(rows, width);
  return {static_cast<std::size_t>(COLS), static_cast<std::size_t>(LINES)};
}

void Screen::draw(const Frame& frame) {
  set_look("");
  werase(stdscr);
  for (std::size_t row = 0; row < std::min(frame.lines.size(), static_cast<std::size_t>(LINES));
       ++row)
    draw_line(console_.encodable(frame.lines[row]), static_cast<int>(row));
  curs_set(frame.cursor ? 1 : 0);
  if (frame.cursor)
    wmove(stdscr, static_cast<int>(frame.cursor->row), static_cast<int>(frame.cursor->column));
  wrefresh(stdscr);
}

}  // namespace bulls::live
