#pragma once

#include <string>
#include <utility>

#include "core/support/line_reader.hpp"

namespace bulls {

// Lets the start of a stream be read twice. It must outlive the sources that it gives.
class PeekableSource {
 public:
  explicit PeekableSource(ByteSource source) : source_(std::move(source)) {}

  // It ends early, at a mebibyte.
  ByteSource peek() {
    return [this](std::span<char> buffer) -> std::size_t {
      constexpr std::size_t most_bytes = 1 << 20;
      if (seen_.size() >= most_bytes) return 0;
      const std::size_t count = read(buffer);
      seen_.append(buffer.data(), count);
      return count;
    };
  }
  [[nodiscard]] const std::string& seen() const { return seen_; }
  ByteSource from_the_start() {
    return [this, again = bytes_of(seen_)](std::span<char> buffer) {
      const std::size_t count = again(buffer);
      return count > 0 ? count : read(buffer);
    };
  }

 private:
  // A terminal would wait for its end to be typed a second time.
  std::size_t read(std::span<char> buffer) {
    const std::size_t count = has_ended_ ? 0 : source_(buffer);
    has_ended_ = count == 0;
    return count;
  }

  ByteSource source_;
  std::string seen_;
  bool has_ended_ = false;
};

}  // namespace bulls
