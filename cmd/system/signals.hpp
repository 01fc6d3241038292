#pragma once

#include <atomic>
#include <string>

namespace bulls {

// Makes Ctrl-C end the process at once, which is safe because each turn is stored before it is
// shown. A closed pipe or a full disk becomes an error from the write, instead of a signal.
void handle_signals();

// Puts the terminal back and ends the process by the signal itself, which is how a shell tells that
// a loop around it should stop too.
[[noreturn]] void die_of(int signal);

// While it lives, Ctrl-C leaves this text on the terminal.
class InterruptMessage {
 public:
  explicit InterruptMessage(const std::string& line);
  ~InterruptMessage();
  InterruptMessage(const InterruptMessage&) = delete;
  InterruptMessage& operator=(const InterruptMessage&) = delete;

 private:
  std::string text_;
};

// While it lives, the first Ctrl-C sets `flag` instead of ending the process.
class CancelOnInterrupt {
 public:
  explicit CancelOnInterrupt(std::atomic<bool>& flag);
  ~CancelOnInterrupt();
  CancelOnInterrupt(const CancelOnInterrupt&) = delete;
  CancelOnInterrupt& operator=(const CancelOnInterrupt&) = delete;
};

struct Interrupted {
  int signal;
};

// While it lives, a signal to stop is only noted, for work that has something to clean up.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  // The one that has come, or 0.
  static int pending();
  // Throws `Interrupted` if one has come.
  static void check();
};

}  // namespace bulls
