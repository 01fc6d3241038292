#pragma once

#include <functional>
#include <optional>
#include <thread>

namespace bulls {

// While it lives, calls a function on a thread of its own: after some seconds, and again after as
// many as each call returns.
class Alarm {
 public:
  Alarm() = default;
  Alarm(double seconds, std::function<std::optional<double>()> ring);

 private:
  std::jthread thread_;
};

}  // namespace bulls
