#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/support/line_reader.hpp"

namespace bulls {

// Closes a file descriptor when it goes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void close();

 private:
  int number_;
};

// Waits for room, even if the descriptor does not block. False if it fails, with the cause in
// `errno`.
bool write_all(int descriptor, std::string_view bytes);

ByteSource standard_input();

// Whether something was piped or redirected into standard input.
bool input_is_redirected();
// The same, if some of it is there to be read already.
bool input_is_waiting();

struct NamedSource {
  ByteSource bytes;
  std::string name;  // For messages.
};

// `-` is standard input, and is called `input_name` in messages.
NamedSource open_bytes(std::string_view path, std::string input_name);

// Nothing if there is no such file. It is not reserved for reading, so the command may replace it.
std::optional<std::string> read_if_present(const std::string& path);
// No file is both read and written by one command, and standard output counts as written. These
// and `open_bytes` throw if it would be.
void reserve_for_reading(const std::string& path);
void reserve_for_writing(const std::string& path);

// Whether two paths lead to one file, or would once it is made.
bool is_same_file(const std::string& path, const std::string& other);
// `-` is standard input, even beside a folder of that name.
bool names_a_folder(const std::string& operand);
// The regular files in a folder and below it, by name, without those that are hidden.
std::vector<std::string> files_in(const std::string& folder);

// The new contents of a file. They are written beside it and take its place only at `commit`, so a
// failure or a crash at any moment leaves either the old file or the new one, whole.
// A device or a pipe has nothing to lose, and is written directly.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  void commit();
  [[nodiscard]] bool replaces_a_file() const { return replaces_a_file_; }

 private:
  std::string name_;    // As the user gave it.
  std::string target_;  // With links followed.
  std::string draft_;   // Empty if there is none.
  bool replaces_a_file_ = false;
  Descriptor file_;
};

void replace_file(const std::string& path, std::string_view bytes);

}  // namespace bulls
