#pragma once

#include <functional>
#include <string>
#include <thread>

#include "cmd/ui/console.hpp"

namespace bulls::ui {

// While it lives, shows on a terminal how some work is going. Quick work shows nothing.
class Progress {
 public:
  // `describe` is called from another thread.
  Progress(Console& console, std::function<std::string()> describe);

 private:
  std::jthread ticker_;
};

// Says something on standard error if it is still alive after so many seconds.
class Reminder {
 public:
  Reminder(Console& console, double seconds, Message message);

 private:
  std::jthread timer_;
};

}  // namespace bulls::ui
