#include "cmd/system/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>

#include "cmd/system/terminal.hpp"

namespace bulls {
namespace {

std::atomic<bool> deferring = false;
std::atomic<int> pending_signal = 0;
// Leaves the shell's prompt on a line of its own.
constexpr const char* no_farewell = "\n";
std::atomic<const char*> last_words = no_farewell;

std::atomic<std::atomic<bool>*> cancel_flag = nullptr;

void on_stop_signal(int signal) {
  if (std::atomic<bool>* flag = signal == SIGINT ? cancel_flag.exchange(nullptr) : nullptr) {
    *flag = true;
    return;
  }
  pending_signal = signal;
  if (deferring) return;
  restore_terminal();
  const char* text = last_words;
  [[maybe_unused]] const bool said = signal == SIGINT && is_terminal(STDERR_FILENO) &&
                                     write(STDERR_FILENO, text, std::strlen(text)) > 0;
  die_of(signal);
}

}  // namespace

void die_of(int signal) {
  restore_terminal();
  static_cast<void>(std::signal(signal, SIG_DFL));
  // Within its own handler the signal is held back.
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  static_cast<void>(std::raise(signal));
  _exit(128 + signal);  // The first process of a container is spared the default action.
}

void handle_signals() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  for (const int signal : {SIGABRT, SIGBUS, SIGSEGV})
    static_cast<void>(std::signal(signal, die_of));
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // A signal that was ignored at the start, as under nohup, stays ignored.
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) static_cast<void>(std::signal(signal, on_stop_signal));
  }
}

InterruptMessage::InterruptMessage(const std::string& line) : text_('\n' + line + '\n') {
  last_words = text_.c_str();
}

InterruptMessage::~InterruptMessage() {
  last_words = no_farewell;
}

CancelOnInterrupt::CancelOnInterrupt(std::atomic<bool>& flag) {
  cancel_flag = &flag;
}

CancelOnInterrupt::~CancelOnInterrupt() {
  cancel_flag = nullptr;
}

DeferredSignals::DeferredSignals() {
  deferring = true;
}

DeferredSignals::~DeferredSignals() {
  deferring = false;
}

int DeferredSignals::pending() {
  return pending_signal;
}

void DeferredSignals::check() {
  if (pending_signal != 0) throw Interrupted{pending_signal};
}

}  // namespace bulls
