#include "cmd/ui/progress.hpp"

#include <unistd.h>

#include <chrono>
#include <condition_variable>

#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"

namespace bulls::ui {

Progress::Progress(Console& console, std::function<std::string()> describe) {
  if (!is_terminal(STDERR_FILENO)) return;
  ticker_ = std::jthread([&console, describe = std::move(describe)](const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never_notified;
    for (auto pause = 400ms;
         !never_notified.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
         pause = 200ms) {
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
      console.show_status(tr("{} ({} s; Ctrl-C stops)", describe(), decimal(elapsed.count(), 1)));
    }
    console.show_status("");
  });
}

Reminder::Reminder(Console& console, double seconds, Message message) {
  constexpr double longest = 1e9;
  if (seconds > longest) return;
  timer_ =
      std::jthread([&console, seconds, message = std::move(message)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, stop, std::chrono::duration<double>(seconds),
                                               [] { return false; });
        if (!stop.stop_requested()) console.complain(message);
      });
}

}  // namespace bulls::ui
