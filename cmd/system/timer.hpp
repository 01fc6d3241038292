#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace bulls {

// While it lives, calls a function on a thread of its own: after some seconds, and again after as
// many as each call returns.
class Timer {
 public:
  Timer(double seconds, std::function<std::optional<double>()> ring);
  // Waits for a call that is under way.
  ~Timer();
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

 private:
  bool is_stopped_within(double seconds);

  std::mutex mutex_;
  std::condition_variable stopped_;
  bool is_stopped_ = false;
  std::thread thread_;  // Not a jthread, which Apple's library lacks.
};

}  // namespace bulls
