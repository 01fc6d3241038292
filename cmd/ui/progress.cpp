#include "cmd/ui/progress.hpp"

#include <unistd.h>

#include <chrono>

#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"

namespace bulls::ui {

Progress::Progress(Console& console, std::function<std::string()> describe) : console_(console) {
  if (!is_terminal(STDERR_FILENO)) return;
  const auto start = std::chrono::steady_clock::now();
  ticker_.emplace(0.4, [&console, start, describe = std::move(describe)] {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    console.show_status(tr("{} ({} s; Ctrl-C stops)", describe(), decimal(elapsed.count(), 1)));
    return 0.2;
  });
}

Progress::~Progress() {
  ticker_.reset();
  console_.show_status("");
}

}  // namespace bulls::ui
