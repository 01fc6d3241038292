#pragma once

// A bot as a child process: talking to it, recording what passed, and cleaning up after it.

#include <sys/types.h>

#include <chrono>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cmd/system/files.hpp"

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

// One run of a command, in a process group of its own, which ends with this object.
class Child {
 public:
  // Throws if the command cannot start.
  explicit Child(const std::vector<std::string>& command);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  enum class Event { line, timeout, ended, overlong };
  struct Reading {
    Event event;
    std::string text;  // The line, or what there is of one.
  };
  // Waits for a line that is not blank. Throws `Interrupted` on a signal to stop.
  Reading read_line(double seconds);

  // Never blocks: what the child does not read is dropped.
  void write_line(const std::string& line);

  [[nodiscard]] bool has_unread_input() const;
  void close_input() { input_.close(); }
  // Until it is given another, or null.
  void record_in(Transcript* transcript) { transcript_ = transcript; }
  // Takes in what it has written to standard error so far.
  void catch_up() { pump({}); }
  // Ends its input, and gives it a moment to leave by itself.
  void let_finish();

  [[nodiscard]] bool has_ended() const;
  // How it ended, with the last thing that it wrote to standard error.
  [[nodiscard]] Message describe_end();

 private:
  using Clock = std::chrono::steady_clock;

  bool pump(Clock::duration longest_wait);
  Reading take_line(std::size_t end);

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string unread_;
  std::string last_errors_;
  Transcript* transcript_ = nullptr;
};

// Adopts whatever the bots leave behind, even outside their process groups, and ends it.
// Children that this process had before are left alone.
class ChildReaper {
 public:
  ChildReaper();
  ~ChildReaper() { sweep(); }
  ChildReaper(const ChildReaper&) = delete;
  ChildReaper& operator=(const ChildReaper&) = delete;

  // Only while no bot is playing.
  void sweep();

 private:
  std::set<pid_t> earlier_children_;
};

}  // namespace bulls
