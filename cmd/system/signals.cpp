#include "cmd/system/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "cmd/system/terminal.hpp"

namespace bulls {
namespace {

std::atomic<bool> deferring = false;
std::atomic<int> pending_signal = 0;

void on_stop_signal(int signal) {
  pending_signal = signal;
  if (deferring) return;
  restore_terminal();
  if (signal != SIGINT) {
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
    return;
  }
  // Leaves the shell's prompt on a line of its own.
  [[maybe_unused]] const bool moved =
      is_terminal(STDERR_FILENO) && write(STDERR_FILENO, "\n", 1) == 1;
  _exit(exit_status_for_signal(signal));
}

}  // namespace

void handle_signals() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const bool was_ignored = std::signal(signal, on_stop_signal) == SIG_IGN;
    if (was_ignored && signal == SIGHUP) static_cast<void>(std::signal(signal, SIG_IGN));  // nohup
  }
}

DeferredSignals::DeferredSignals() {
  deferring = true;
}

DeferredSignals::~DeferredSignals() {
  deferring = false;
}

void DeferredSignals::check() {
  if (pending_signal != 0) throw Interrupted{pending_signal};
}

}  // namespace bulls
