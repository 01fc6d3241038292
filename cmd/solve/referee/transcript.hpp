#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace bulls {

// What passed in one game, with the seconds since it began.
class Transcript {
 public:
  enum class Stream : char { to_bot = '>', from_bot = '<', errors = '!' };

  void add_line(Stream stream, std::string_view line);
  // Standard error comes in pieces of any size.
  void add_errors(std::string_view bytes);
  std::string finish();

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string text_;
  std::string unfinished_error_;
  std::size_t error_bytes_ = 0;
};

}  // namespace bulls
