#pragma once

#include <functional>
#include <string>

#include "cmd/system/timer.hpp"
#include "cmd/ui/console.hpp"

namespace bulls::ui {

// While it lives, shows on a terminal how some work is going. Quick work shows nothing.
class Progress {
 public:
  // `describe` is called from another thread.
  Progress(Console& console, std::function<std::string()> describe);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

 private:
  Console& console_;
  std::optional<Timer> ticker_;
};

}  // namespace bulls::ui
