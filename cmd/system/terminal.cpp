#include "cmd/system/terminal.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>

namespace bulls {
namespace {

termios original_settings;
std::atomic<bool> settings_changed = false;

}  // namespace

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0;
}

TerminalSize terminal_size(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return {size.ws_col, size.ws_row};
}

void restore_terminal() {
  if (settings_changed.exchange(false)) tcsetattr(STDIN_FILENO, TCSANOW, &original_settings);
}

EchoOff::EchoOff() {
  if (tcgetattr(STDIN_FILENO, &original_settings) != 0) return;
  settings_changed = true;
  termios hidden = original_settings;
  hidden.c_lflag &= ~tcflag_t{ECHO};
  tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
}

}  // namespace bulls
