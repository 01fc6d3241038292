#include "cmd/ui/screen.hpp"

#include "cmd/ui/escape_codes.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

// term.h makes a macro of every capability's name.
#undef columns

namespace bulls::live {
namespace {

std::atomic<bool> wants_suspension = false;

// What the terminal's description has under a name, without its delays.
std::string capability(const char* name) {
  static std::string text;
  text.clear();
  const char* found = tigetstr(name);
  if (found != nullptr) tputs(found, 1, [](int c) { return text += static_cast<char>(c), c; });
  return text;
}

void send(const char* sequence) {
  putp(sequence);
  static_cast<void>(std::fflush(stdout));
}

// The number by which this terminal knows that colour, or the nearest that it has.
int terminal_color(int color) {
  constexpr int direct_colors = 1 << 24;
  if (color < 8 || (COLORS >= 256 && COLORS < direct_colors)) return color;
  if (COLORS < direct_colors) return ui::nearest_of_eight(color);
  // With direct colours, a number below 8 still means a basic colour, and bold would turn its black
  // to grey. So black is sent as the darkest blue.
  const auto [red, green, blue] = ui::channels_of(color);
  return std::max(red << 16 | green << 8 | blue, 8);
}

void set_look(const ui::Look& look) {
  using enum ui::Look::Attribute;
  const auto bit = [&](ui::Look::Attribute attribute, attr_t flag) {
    return (look.attributes & attribute) != 0 ? flag : A_NORMAL;
  };
  const bool has_color = look.ink != ui::Look::usual || look.paper != ui::Look::usual;
  int pair =
      has_color ? std::max(alloc_pair(terminal_color(look.ink), terminal_color(look.paper)), 0) : 0;
  attr_set(
      bit(bold, A_BOLD) | bit(dim, A_DIM) | bit(underline, A_UNDERLINE) | bit(reverse, A_REVERSE),
      0, &pair);
}

}  // namespace

Theme::Colors colors_of_terminal() {
  const char* name = std::getenv("TERM");
  // A terminal that is newer than the descriptions on this computer has many.
  if (name == nullptr || tgetent(nullptr, name) != 1) return Theme::Colors::many;
  const int colors = tigetnum("colors");
  if (colors < 8) return Theme::Colors::none;
  return colors < 256 ? Theme::Colors::eight : Theme::Colors::many;
}

std::unique_ptr<Screen> Screen::open(ui::Console& console) {
  const char* name = std::getenv("TERM");
  if (!console.wants_live_board() || name == nullptr || tgetent(nullptr, name) != 1 ||
      capability("cup").empty())
    return nullptr;
  const std::string leave = capability("rmcup");
  std::string undo = capability("sgr0") + capability("cnorm");
  undo.append(capability("kmous").empty() ? "" : ui::input_reports_off_code)
      .append(leave.empty() ? capability("clear") : leave);
  console.flush();
  use_terminal_locale();
  std::unique_ptr<Screen> screen(new Screen(console, std::move(undo)));
  return screen->curses_ == nullptr ? nullptr : std::move(screen);
}

Screen::Screen(ui::Console& console, std::string undo)
    : console_(console),
      guard_(std::move(undo)),
      theme_{Theme::Colors::none, console.theme().is_ascii},
      has_mouse_(!capability("kmous").empty()) {
  // The handler that ncurses would install leaves the reports of clicks on for the shell.
  if (std::signal(SIGTSTP, [](int) { wants_suspension = true; }) == SIG_IGN)
    static_cast<void>(std::signal(SIGTSTP, SIG_IGN));
  use_tioctl(true);  // LINES and COLUMNS in the environment do not follow the window.
  curses_ = newterm(nullptr, stdout, stdin);
  if (curses_ == nullptr) return;
  cbreak();
  noecho();
  typeahead(-1);
  if (has_mouse_) send(ui::input_reports_on_code);
  if (console.theme().has_color() && has_colors()) {
    start_color();
    use_default_colors();
    theme_.colors = console.theme().colors;
  }
  console_.set_behind_screen(true);
}

Screen::~Screen() {
  if (std::signal(SIGTSTP, SIG_DFL) == SIG_IGN) static_cast<void>(std::signal(SIGTSTP, SIG_IGN));
  if (curses_ == nullptr) return;
  console_.set_behind_screen(false);
  // The release of the click that closes a screen would be typed at the shell.
  if (is_button_down_) read_key(std::chrono::milliseconds(250));
  if (has_mouse_) send(ui::input_reports_off_code);
  // With no second screen to go back to, the final board would be printed under the live one.
  const bool has_one_screen = capability("rmcup").empty();
  endwin();
  if (has_one_screen) send(capability("clear").c_str());
  delscreen(static_cast<SCREEN*>(curses_));
}

void Screen::suspend() const {
  if (has_mouse_) send(ui::input_reports_off_code);
  endwin();
  const auto handler = std::signal(SIGTSTP, SIG_DFL);
  static_cast<void>(std::raise(SIGTSTP));
  static_cast<void>(std::signal(SIGTSTP, handler));
  wrefresh(stdscr);
  if (has_mouse_) send(ui::input_reports_on_code);
}

Canvas Screen::canvas() const {
  const TerminalSize real = terminal_size(STDOUT_FILENO);
  const auto rows = static_cast<int>(real.rows);
  const auto width = static_cast<int>(real.columns);
  if (rows > 0 && is_term_resized(rows, width)) {
    resize_term(rows, width);
    clearok(curscr, true);
  }
  return {{theme_.colors, theme_.is_ascii, console_.theme().is_high_contrast}, COLS, LINES};
}

void Screen::draw(const Canvas& canvas) const {
  set_look({});
  werase(stdscr);
  for (int y = 0; y < canvas.area().height; ++y) {
    for (int x = 0; x < canvas.area().width; ++x) {
      const Cell& cell = canvas.at({x, y});
      if (cell.text.empty() || (cell.text == " " && cell.look == ui::Look{})) continue;
      set_look(theme_.has_color()
                   ? cell.look
                   : ui::Look{ui::Look::usual, ui::Look::usual, cell.look.attributes});
      wmove(stdscr, y, x);
      waddstr(stdscr, cell.text.c_str());
    }
  }
  curs_set(canvas.cursor ? 1 : 0);
  if (canvas.cursor) wmove(stdscr, canvas.cursor->y, canvas.cursor->x);
  wrefresh(stdscr);
}

void Screen::drop_keys(std::chrono::milliseconds wait) {
  std::this_thread::sleep_for(wait);
  while (read_byte({}) >= 0) {
  }
}

Input Screen::show(const Canvas& canvas, std::chrono::milliseconds patience) {
  draw(canvas);
  const KeyPress press = read_key(patience);
  is_button_down_ = press.key == Key::click || press.key == Key::right_click;
  if (wants_suspension.exchange(false)) suspend();
  if (press.key != Key::redraw) return canvas.resolve(press);
  clearok(curscr, true);
  return {};
}

}  // namespace bulls::live
