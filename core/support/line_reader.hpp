#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/support/error.hpp"

namespace bulls {

inline constexpr std::size_t max_line_bytes = 64 << 10;
inline constexpr std::size_t max_file_bytes = 256 << 20;

// Fills some of the buffer, and returns how much. 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// `text` must outlive the source.
ByteSource bytes_of(std::string_view text);

// Turns bytes into lines of UTF-8, in bounded memory. Throws when a limit is passed.
class LineReader {
 public:
  enum class Kind {
    // A file: UTF-8, UTF-16 or Windows-1252, with any line ending.
    document,
    // One side of a conversation, which may go on for ever. Only a line feed ends a line, and
    // nothing is read beyond it until the next is asked for.
    conversation,
  };

  LineReader(ByteSource source, std::string name, Kind kind = Kind::document);

  // What these return lasts until the next call.
  std::optional<std::string_view> next(std::size_t longest_line = max_line_bytes);
  // The next line, or up to `most` bytes of it, for text that need not have lines at all.
  std::optional<std::string_view> next_piece(std::size_t most);

  // Whether the text to come begins so, after any byte-order mark. Nothing is taken.
  bool starts_with(std::string_view text);

  // The piece just read, as `next` would have given it.
  std::string_view whole_line(std::string_view piece, std::size_t longest_line = max_line_bytes);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t line_number() const { return line_number_; }
  [[nodiscard]] Message place(std::size_t line) const;
  [[nodiscard]] Message place() const { return place(line_number_); }

 private:
  enum class Encoding { unknown, bytes, utf16_little, utf16_big };

  bool read_more();
  void decode();
  void decode_utf16();

  ByteSource source_;
  std::string name_;
  Kind kind_;
  Encoding encoding_;
  std::string undecoded_;
  std::string buffer_;  // UTF-16 has become UTF-8 here; other bytes are as they came.
  std::string recoded_line_;
  std::size_t taken_ = 0;
  std::size_t total_bytes_ = 0;
  std::size_t line_number_ = 0;
  bool ended_ = false;
  bool after_return_ = false;
  bool within_line_ = false;
};

std::string from_windows_1252(std::string_view bytes);

Message file_too_large();
Error line_too_long(std::size_t longest = max_line_bytes);

}  // namespace bulls
