#pragma once

// The database as a file among others, apart from what SQLite does with it.

#include <chrono>
#include <filesystem>
#include <functional>
#include <thread>

#include "core/support/deadline.hpp"
#include "core/support/error.hpp"

namespace bulls {

inline constexpr const char* database_name = "bulls.db";

// The file that holds the games of a data folder. A link is followed, since SQLite keeps its
// journal beside the target. Throws if the file or a folder above it is a link that leads nowhere.
std::filesystem::path database_file(const std::filesystem::path& folder);

// Whether SQLite would take the file for a new database.
bool is_empty_database(const std::filesystem::path& file);

// The error for a file that cannot be used, and that no repair would help.
Error unusable(const std::filesystem::path& file, const Message& cause);

// All that a failing disk still gives of a file, with zeros for each sector that it does not. Empty
// if there is no such file.
std::string readable_bytes_of(const std::filesystem::path& file);

// A lock on the folder of a database, which keeps writers out while the file is replaced. SQLite's
// own locks cannot be had on a damaged file, and would stay with the old one.
class FolderLock {
 public:
  enum class Kind { shared, exclusive };

  // Waits for it. Does nothing where the folder cannot be locked at all.
  FolderLock(const std::filesystem::path& file, Kind kind);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int folder_;
};

// Has `write` make a new file, and puts that in the place of `file`. Returns the name under which
// the old one is kept. It needs the exclusive lock.
std::filesystem::path replace_database(
    const std::filesystem::path& file,
    const std::function<void(const std::filesystem::path&)>& write);

// Removes the new files of repairs that were killed. It needs either kind of lock.
void remove_drafts(const std::filesystem::path& file);

// The saved games are damaged, so a rescue may help.
struct Damage : Error {
  using Error::Error;
};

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
