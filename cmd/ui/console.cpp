#include "cmd/ui/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/escape_codes.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// There is nobody left to tell if this fails.
void write_to_stderr(std::string_view text) {
  write_all(STDERR_FILENO, text);
}

}  // namespace

Console::Console(const Settings& settings)
    : settings_(settings), is_on_terminal_(is_terminal(STDOUT_FILENO)) {}

// Output from before an error is still written. If that fails too, the first error is the one that
// gets reported.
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

Theme Console::theme() const {
  const bool is_for_screen = is_behind_screen_ || captured_;
  return {is_for_screen ? Theme::Colors::none : settings_.theme.colors, settings_.theme.is_ascii,
          settings_.theme.is_high_contrast};
}

Lines Console::capture(const std::function<void()>& work) {
  captured_.emplace();
  try {
    work();
  } catch (...) {
    captured_.reset();
    throw;
  }
  return std::exchange(captured_, std::nullopt).value();
}

std::string Console::encodable(const Text& text) const {
  return settings_.theme.is_ascii ? to_ascii(text.plain()) : text.plain();
}

std::string Console::bytes_for(const Text& text, bool in_ascii) const {
  const std::string bytes = with_escape_codes(text, theme().colors);
  return in_ascii ? to_ascii(bytes) : bytes;
}

void Console::write(std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (format() != Format::tabs) clear_status();
  if (has_reader_) unwritten_ += bytes;
  constexpr std::size_t most_kept = 4096;
  if (is_on_terminal_ || unwritten_.size() >= most_kept) write_out();
}

void Console::print(const Text& line) {
  if (captured_) return captured_->push_back(line);
  write(bytes_for(line, settings_.theme.is_ascii) + '\n');
}

void Console::print(const Lines& lines) {
  for (const Text& line : lines) print(line);
}

void Console::clear_screen() {
  if (for_people() && environment("TERM") != "dumb") write(clear_screen_code);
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

void Console::print_to_stderr(const Text& text) {
  if (captured_) return print_wrapped(text);
  const std::lock_guard lock(mutex_);
  clear_status();
  // A pipe gets each message on one line.
  const bool on_screen = is_terminal(STDERR_FILENO);
  for (const Text& line :
       on_screen ? wrapped(text, terminal_size(STDERR_FILENO).columns) : Lines{text}) {
    write_to_stderr(bytes_for(line, settings_.are_messages_ascii) + '\n');
  }
}

void Console::print_prompt(std::string_view prompt) const {
  write_to_stderr(bytes_for(prompt, settings_.are_messages_ascii));
}

void Console::print_warning(const Message& message) {
  print_to_stderr(tr("bulls: warning: {}", message));
}

void Console::print_diagnostic(const Message& message) {
  print_to_stderr(tr("bulls: {}", message));
}

void Console::clear_status() {
  if (status_width_ > 0)
    write_to_stderr(std::string("\r").append(std::exchange(status_width_, 0), ' ').append("\r"));
}

void Console::show_status(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (text.empty()) return clear_status();
  // A line that wrapped could not be replaced.
  const Text start = wrapped(text, terminal_size(STDERR_FILENO).columns - 1)[0];
  const Text line = padded(bytes_for(start, settings_.are_messages_ascii), status_width_);
  write_to_stderr('\r' + line.plain());
  status_width_ = display_width(line);
}

}  // namespace bulls::ui
