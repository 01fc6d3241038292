#include "cmd/ui/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

[[noreturn]] void throw_write_failure() {
  if (errno == EPIPE) throw OutputClosed{};
  throw Error(Failure::system, msg("cannot write to standard output: {}", system_error_text()));
}

// There is nobody left to tell if this fails.
void write_to_stderr(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::string styled(std::string_view codes, std::string_view text) {
  if (codes.empty() || text.empty()) return std::string(text);
  return std::string("\x1b[").append(codes).append("m").append(text).append("\x1b[0m");
}

bool terminal_wants_color() {
  return !environment("NO_COLOR") && environment("TERM") != "dumb";
}

}  // namespace

Console::Console(const Settings& settings)
    : format_(settings.json ? Format::json
                            : (is_terminal(STDOUT_FILENO) ? Format::terminal : Format::tabs)),
      color_(settings.color.value_or(format_ == Format::terminal && terminal_wants_color())),
      ascii_(settings.ascii || !locale_is_utf8()),
      plain_(settings.plain || environment("BULLS_PLAIN").value_or("0") != "0") {}

bool Console::is_interactive() const {
  return for_people() && is_terminal(STDIN_FILENO);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): callers ask their console.
std::size_t Console::width() const {
  return std::clamp<std::size_t>(terminal_size(STDOUT_FILENO).columns, 40, 100);
}

std::string Console::paint(std::string_view codes, std::string_view text) const {
  return styled(color_ ? codes : "", text);
}

std::string Console::paint(Style style, std::string_view text) const {
  struct Look {
    std::string_view in_color;
    std::string_view without;
  };
  // Middle tones, which read on dark and on light. None carries a meaning that the text lacks.
  constexpr std::array<Look, 12> looks{{{"", ""},
                                        {"1", "1"},
                                        {"2", "2"},
                                        {"1;38;5;160", "1"},
                                        {"1;38;5;28", "1"},
                                        {"1;38;5;130", ""},
                                        {"38;5;31", ""},
                                        {"38;5;231;48;5;28", "7"},
                                        {"38;5;16;48;5;220", "4"},
                                        {"38;5;231;48;5;242", "2"},
                                        {"1;4;38;5;28", "1;4"},
                                        {"7", "7"}}};
  const Look& look = looks[static_cast<std::size_t>(style)];
  return styled(color_ ? look.in_color : (emphasis_ ? look.without : ""), text);
}

std::string Console::encodable(std::string_view text) const {
  return ascii_ ? to_ascii(text) : std::string(text);
}

void Console::write(std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (format_ != Format::tabs) clear_status();
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) throw_write_failure();
}

void Console::say(std::string_view line) {
  count_rows(line);
  write(encodable(line) + '\n');
}

void Console::say(const Lines& lines) {
  for (const std::string& line : lines) say(line);
}

void Console::flush() {
  const std::lock_guard lock(mutex_);
  if (std::fflush(stdout) != 0) throw_write_failure();
}

void Console::tell(std::string_view text) {
  const std::lock_guard lock(mutex_);
  clear_status();
  // A pipe gets each message on one line.
  const bool on_screen = is_terminal(STDERR_FILENO);
  for (const std::string& line :
       on_screen ? wrapped(text, terminal_size(STDERR_FILENO).columns) : Lines{std::string(text)}) {
    if (on_screen) count_rows(line);
    write_to_stderr(encodable(line) + '\n');
  }
}

void Console::ask(std::string_view prompt) const {
  write_to_stderr(encodable(prompt));
}

void Console::warn(const Message& message) {
  tell(tr("bulls: warning: {}", message));
}

void Console::complain(const Message& message) {
  tell(tr("bulls: {}", message));
}

void Console::clear_status() {
  if (status_width_ > 0)
    write_to_stderr(std::string("\r").append(std::exchange(status_width_, 0), ' ').append("\r"));
}

void Console::show_status(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (text.empty()) return clear_status();
  // A line that wrapped could not be replaced.
  const std::string line =
      padded(encodable(wrapped(text, terminal_size(STDERR_FILENO).columns - 1)[0]), status_width_);
  write_to_stderr(std::string("\r").append(line));
  status_width_ = display_width(line);
}

void Console::count_rows(std::string_view line) {
  if (!rows_since_mark_) return;
  *rows_since_mark_ += 1 + (std::max<std::size_t>(display_width(line), 1) - 1) /
                               terminal_size(STDOUT_FILENO).columns;
}

bool Console::rewind() {
  const std::size_t rows = std::exchange(rows_since_mark_, std::nullopt).value_or(0);
  const bool possible =
      color_ && terminal_wants_color() && is_interactive() && is_terminal(STDERR_FILENO);
  if (!possible || rows == 0 || rows >= terminal_size(STDOUT_FILENO).rows) return false;
  write(std::string("\r\x1b[").append(std::to_string(rows)).append("A\x1b[J"));
  return true;
}

}  // namespace bulls::ui
