#include "cmd/ui/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// There is nobody left to tell if this fails.
void write_to_stderr(std::string_view text) {
  write_all(STDERR_FILENO, text);
}

std::string styled(std::string_view codes, std::string_view text) {
  if (codes.empty() || text.empty()) return std::string(text);
  return std::string("\x1b[").append(codes).append("m").append(text).append("\x1b[0m");
}

// The locale describes the terminal. A program that reads a pipe needs the text whole.
bool shows_utf8(int descriptor) {
  return !is_terminal(descriptor) || locale_is_utf8();
}

bool terminal_wants_color() {
  return !environment("NO_COLOR") && environment("TERM") != "dumb";
}

}  // namespace

Console::Console(const Settings& settings)
    : format_(settings.json  ? Format::json
              : settings.csv ? Format::csv
                             : (is_terminal(STDOUT_FILENO) ? Format::terminal : Format::tabs)),
      color_(settings.color.value_or(format_ == Format::terminal && terminal_wants_color())),
      ascii_(settings.ascii || !shows_utf8(STDOUT_FILENO)),
      are_messages_ascii_(settings.ascii || !shows_utf8(STDERR_FILENO)),
      plain_(settings.plain || environment("BULLS_PLAIN").value_or("0") != "0"),
      wants_header_(format_ == Format::csv || (format_ == Format::tabs && settings.header)),
      is_on_terminal_(is_terminal(STDOUT_FILENO)) {}

// What came before an error is still wanted, and that error is the one to report.
Console::~Console() {
  write_all(STDOUT_FILENO, unwritten_);
}

bool Console::is_interactive() const {
  return for_people() && is_terminal(STDIN_FILENO);
}

std::size_t Console::width() const {
  constexpr std::size_t frame_of_a_page = 4;
  return std::clamp<std::size_t>(terminal_size(STDOUT_FILENO).columns, 40, 100) -
         (captured_ ? frame_of_a_page : 0);
}

std::string Console::paint(std::string_view codes, std::string_view text) const {
  return styled(has_color() ? codes : "", text);
}

std::string Console::paint(Style style, std::string_view text) const {
  // Middle tones, which read on dark and on light. None carries a meaning that the text lacks.
  constexpr std::array<std::string_view, 12> codes{"",
                                                   "1",
                                                   "2",
                                                   "1;38;5;160",
                                                   "1;38;5;28",
                                                   "1;38;5;130",
                                                   "38;5;31",
                                                   "38;5;231;48;5;28",
                                                   "38;5;16;48;5;220",
                                                   "38;5;231;48;5;242",
                                                   "1;4;38;5;28",
                                                   "7"};
  return paint(codes.at(static_cast<std::size_t>(style)), text);
}

Lines Console::capture(const std::function<void()>& work) {
  const bool was_suspended = std::exchange(is_color_suspended_, true);
  captured_.emplace();
  const auto stop = [&] {
    is_color_suspended_ = was_suspended;
    return std::exchange(captured_, std::nullopt).value_or(Lines());
  };
  try {
    work();
  } catch (...) {
    stop();
    throw;
  }
  return stop();
}

std::string Console::encodable(std::string_view text) const {
  return ascii_ ? to_ascii(text) : std::string(text);
}

std::string Console::as_message(std::string_view text) const {
  return are_messages_ascii_ ? to_ascii(text) : std::string(text);
}

void Console::write(std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (format_ != Format::tabs) clear_status();
  if (has_reader_) unwritten_ += bytes;
  constexpr std::size_t most_kept = 4096;
  if (is_on_terminal_ || unwritten_.size() >= most_kept) write_out();
}

void Console::say(std::string_view line) {
  if (captured_) {
    captured_->emplace_back(line);
    return;
  }
  write(encodable(line) + '\n');
}

void Console::say(const Lines& lines) {
  for (const std::string& line : lines) say(line);
}

void Console::clear_screen() {
  if (for_people() && environment("TERM") != "dumb") write("\x1b[H\x1b[2J\x1b[3J");
}

void Console::flush() {
  const std::lock_guard lock(mutex_);
  write_out();
}

// The C library would drop what a full pipe did not take, if that pipe does not block.
void Console::write_out() {
  const std::string bytes = std::exchange(unwritten_, {});
  if (write_all(STDOUT_FILENO, bytes)) return;
  if (errno != EPIPE)
    throw Error(Failure::system, msg("cannot write to standard output: {}", system_error_text()));
  has_reader_ = false;
}

void Console::tell(std::string_view text) {
  if (captured_) return say_wrapped(text);
  const std::lock_guard lock(mutex_);
  clear_status();
  // A pipe gets each message on one line.
  const bool on_screen = is_terminal(STDERR_FILENO);
  for (const std::string& line :
       on_screen ? wrapped(text, terminal_size(STDERR_FILENO).columns) : Lines{std::string(text)}) {
    write_to_stderr(as_message(line) + '\n');
  }
}

void Console::ask(std::string_view prompt) const {
  write_to_stderr(as_message(prompt));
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
      padded(as_message(wrapped(text, terminal_size(STDERR_FILENO).columns - 1)[0]), status_width_);
  write_to_stderr(std::string("\r").append(line));
  status_width_ = display_width(line);
}

}  // namespace bulls::ui
