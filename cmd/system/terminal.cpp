#include "cmd/system/terminal.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <poll.h>
#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "cmd/system/environment.hpp"

namespace bulls {
namespace {

termios original_settings;
std::atomic<const char*> pending_undo = nullptr;  // Null while nothing is guarded.

// A process in the background would be stopped for touching the terminal.
bool is_in_foreground() {
  const pid_t owner = tcgetpgrp(STDIN_FILENO);
  return owner < 0 || owner == getpgrp();
}

std::atomic<bool> was_resumed = false;

void note_change(int signal) {
  if (signal == SIGCONT) was_resumed = true;
}

void hide_typing(int /*signal*/) {
  termios hidden = original_settings;
  hidden.c_lflag &= ~tcflag_t{ECHO};
  if (is_in_foreground()) tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
}

}  // namespace

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0;
}

TerminalSize terminal_size(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return {size.ws_col, size.ws_row};
}

void use_terminal_locale() {
  const bool is_usable = std::setlocale(LC_CTYPE, "") != nullptr && MB_CUR_MAX > 1;
  if (!is_usable && locale_is_utf8()) static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
}

TerminalGuard::TerminalGuard(std::string undo) : undo_(std::move(undo)) {
  if (tcgetattr(STDIN_FILENO, &original_settings) == 0) pending_undo = undo_.c_str();
}

TerminalGuard::~TerminalGuard() {
  pending_undo = nullptr;
}

void restore_terminal() {
  const char* undo = pending_undo.exchange(nullptr);
  if (undo == nullptr || !is_in_foreground()) return;
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, undo, std::strlen(undo));
  tcsetattr(STDIN_FILENO, TCSANOW, &original_settings);
}

EchoOff::EchoOff() {
  if (pending_undo == nullptr) return;
  // The shell puts its own settings back when a job stops.
  static_cast<void>(std::signal(SIGCONT, hide_typing));
  hide_typing(0);
}

EchoOff::~EchoOff() {
  static_cast<void>(std::signal(SIGCONT, SIG_DFL));
  restore_terminal();
}

TerminalChanges::TerminalChanges() {
  for (const int signal : {SIGCONT, SIGWINCH}) static_cast<void>(std::signal(signal, note_change));
}

TerminalChanges::~TerminalChanges() {
  for (const int signal : {SIGCONT, SIGWINCH}) static_cast<void>(std::signal(signal, SIG_DFL));
}

TerminalChanges::Event TerminalChanges::wait() {
  termios settings{};
  tcgetattr(STDIN_FILENO, &settings);
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const bool is_interrupted = poll(&input, 1, -1) < 0 && errno == EINTR;
  if (!was_resumed.exchange(false)) return is_interrupted ? Event::resized : Event::input;
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  return Event::resumed;
}

}  // namespace bulls
