#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>

namespace bulls {

// A full check of a database takes time in proportion to its size. So a small file beside a large
// one says how the database stood when it was last known to be sound. Losing the mark only costs
// another check, so no failure here is an error.
class CheckMark {
 public:
  explicit CheckMark(std::filesystem::path database);

  // Nothing else has written the database since the mark, and the last check is under a day old.
  [[nodiscard]] bool holds() const;
  void set_after_check();
  // For a write that began while the mark held.
  void follow_write();
  void remove();

 private:
  [[nodiscard]] std::string state() const;
  [[nodiscard]] std::pair<std::int64_t, std::string> read() const;
  void write(std::int64_t checked);

  std::filesystem::path database_;
  std::filesystem::path file_;
};

}  // namespace bulls
