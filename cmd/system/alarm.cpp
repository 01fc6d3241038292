#include "cmd/system/alarm.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace bulls {

Alarm::Alarm(double seconds, std::function<std::optional<double>()> ring) {
  constexpr double longest = 1e9;
  if (seconds > longest) return;
  thread_ = std::jthread([seconds, ring = std::move(ring)](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never_notified;
    for (std::optional<double> pause = seconds; pause; pause = ring()) {
      const auto is_over = [&] { return stop.stop_requested(); };
      if (never_notified.wait_for(lock, stop, std::chrono::duration<double>(*pause), is_over))
        return;
    }
  });
}

}  // namespace bulls
