#include "cmd/system/timer.hpp"

#include <chrono>

namespace bulls {

Timer::Timer(double seconds, std::function<std::optional<double>()> ring) {
  constexpr double longest = 1e9;
  if (seconds > longest) return;
  thread_ = std::thread([this, seconds, ring = std::move(ring)] {
    std::optional<double> pause = seconds;
    while (pause && !is_stopped_within(*pause)) pause = ring();
  });
}

Timer::~Timer() {
  {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
  }
  stopped_.notify_one();
  if (thread_.joinable()) thread_.join();
}

bool Timer::is_stopped_within(double seconds) {
  std::unique_lock lock(mutex_);
  return stopped_.wait_for(lock, std::chrono::duration<double>(seconds),
                           [this] { return is_stopped_; });
}

}  // namespace bulls
