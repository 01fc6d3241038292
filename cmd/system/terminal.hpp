#pragma once

#include <cstddef>
#include <string>

namespace bulls {

bool is_terminal(int descriptor);

struct TerminalSize {
  std::size_t columns = 80;
  std::size_t rows = 24;
};
TerminalSize terminal_size(int descriptor);

// Gives the C library a locale in which it can decode what is typed. The user's own may not be
// generated.
void use_terminal_locale();

// While it lives, a signal that ends the process first puts the terminal back as it was found, and
// writes `undo` to it.
class TerminalGuard {
 public:
  explicit TerminalGuard(std::string undo = {});
  ~TerminalGuard();
  TerminalGuard(const TerminalGuard&) = delete;
  TerminalGuard& operator=(const TerminalGuard&) = delete;

 private:
  std::string undo_;
};

// Does what a `TerminalGuard` promises. Safe in a signal handler.
void restore_terminal();

// Hides what is typed while it lives, even after Ctrl-Z and `fg`.
class EchoOff {
 public:
  EchoOff();
  ~EchoOff();
  EchoOff(const EchoOff&) = delete;
  EchoOff& operator=(const EchoOff&) = delete;

 private:
  TerminalGuard guard_;
};

// While it lives, a line editor can wait for a key and still hear of changes to its terminal.
class TerminalChanges {
 public:
  TerminalChanges();
  ~TerminalChanges();
  TerminalChanges(const TerminalChanges&) = delete;
  TerminalChanges& operator=(const TerminalChanges&) = delete;

  enum class Event { input, resized, resumed };
  // After Ctrl-Z and `fg`, it puts back the terminal's settings, which the shell had replaced.
  static Event wait();
};

}  // namespace bulls
