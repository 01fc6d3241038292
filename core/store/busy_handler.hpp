#pragma once

#include <chrono>
#include <filesystem>
#include <thread>

#include "core/support/deadline.hpp"

namespace bulls {

// Waits for a database's lock. SQLite keeps no queue, so among many writers one may lose the race
// for a long time. It gives up only when nobody has written for a while.
class BusyHandler {
 public:
  explicit BusyHandler(std::filesystem::path file) : file_(std::move(file)) {}

  // `tries` is how often this lock was asked for before. False if it is time to give up.
  bool wait(int tries) {
    constexpr double seconds_without_a_write = 30;
    constexpr int longest_pause = 20;
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(file_, ignored);
    if (tries == 0 || written != last_written_) give_up_ = Deadline::in(seconds_without_a_write);
    last_written_ = written;
    std::this_thread::sleep_for(std::chrono::milliseconds(1 + tries % longest_pause));
    return !give_up_.passed();
  }

 private:
  std::filesystem::path file_;
  std::filesystem::file_time_type last_written_;
  Deadline give_up_;
};

}  // namespace bulls
