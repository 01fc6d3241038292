#pragma once

#include <iconv.h>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/support/error.hpp"

namespace bulls {

// Turns text in one of iconv's encodings into UTF-8.
class Utf8Converter {
 public:
  explicit Utf8Converter(const char* encoding);
  ~Utf8Converter() { iconv_close(converter_); }
  Utf8Converter(const Utf8Converter&) = delete;
  Utf8Converter& operator=(const Utf8Converter&) = delete;

  // Appends the whole characters at the front of `bytes` to `text`, and takes them from `bytes`.
  // False if it stopped at something that is no character.
  bool convert(std::string_view& bytes, std::string& text);

 private:
  iconv_t converter_;
};

// The five bytes that it leaves undefined become question marks.
std::string from_windows_1252(std::string_view bytes);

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

  // Up to `most` bytes of the text to come, after any byte-order mark. Nothing is taken.
  std::string_view peek(std::size_t most);
  bool starts_with(std::string_view text) { return peek(text.size()) == text; }

  // The piece just read, as `next` would have given it.
  std::string_view whole_line(std::string_view piece, std::size_t longest_line = max_line_bytes);

  // From now on it keeps a copy of the text that is read, up to about `most` bytes.
  void keep_copy(std::size_t most) { most_copied_ = most; }
  // Reads on until the copy is full or the text ends, and returns the copy.
  const std::string& copy();
  [[nodiscard]] const std::string& copy_so_far() const { return copy_; }
  // Whether the copy holds all that has been read.
  [[nodiscard]] bool is_copy_whole() const { return is_copy_whole_; }

  // Whether the last piece stopped short of the end of its line.
  [[nodiscard]] bool is_within_line() const { return within_line_; }
  // Whether some line was no UTF-8, and was taken for Windows-1252.
  [[nodiscard]] bool has_assumed_encoding() const { return !recoded_line_.empty(); }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t line_number() const { return line_number_; }
  [[nodiscard]] Message place(std::size_t line) const;
  [[nodiscard]] Message place() const { return place(line_number_); }

 private:
  bool read_more();
  void decode();

  ByteSource source_;
  std::string name_;
  Kind kind_;
  bool is_encoding_known_;
  std::unique_ptr<Utf8Converter> utf16_;
  std::string undecoded_;
  std::string buffer_;  // UTF-16 has become UTF-8 here; other bytes are as they came.
  std::string recoded_line_;
  std::string copy_;
  std::size_t most_copied_ = 0;
  bool is_copy_whole_ = true;
  std::size_t taken_ = 0;
  std::size_t total_bytes_ = 0;
  std::size_t line_number_ = 0;
  bool ended_ = false;
  bool after_return_ = false;
  bool within_line_ = false;
};

Message file_too_large();
Error line_too_long(std::size_t longest = max_line_bytes);

}  // namespace bulls
