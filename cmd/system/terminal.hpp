#pragma once

#include <cstddef>

namespace bulls {

bool is_terminal(int descriptor);

struct TerminalSize {
  std::size_t columns = 80;
  std::size_t rows = 24;
};
TerminalSize terminal_size(int descriptor);

// Puts standard input's settings back as `EchoOff` found them. Safe in a signal handler.
void restore_terminal();

// Hides what is typed while it lives.
class EchoOff {
 public:
  EchoOff();
  ~EchoOff() { restore_terminal(); }
  EchoOff(const EchoOff&) = delete;
  EchoOff& operator=(const EchoOff&) = delete;
};

}  // namespace bulls
