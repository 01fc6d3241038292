#pragma once

// Packs numbers into a short text that people can copy, and refuses a text that was miscopied.
// docs/formats.md has the layout, which must never change.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bulls {

struct SealedCode {
  static constexpr std::size_t salt_bits = 20;

  std::uint8_t kind = 0;  // Below 32. Says what the payload is, and in which version.
  std::uint32_t salt = 0;
  std::vector<bool> payload;

  void append(std::uint64_t value, std::size_t bits);

  [[nodiscard]] std::string to_text() const;
  // Takes any letter case, O for 0, I and L for 1, blanks and hyphens. The payload comes back with
  // the zeros that padded it.
  static std::optional<SealedCode> from_text(std::string_view text);
};

// Reads the fields of a payload in turn. Past the end it gives zeros.
class PayloadReader {
 public:
  explicit PayloadReader(const std::vector<bool>& payload) : payload_(payload) {}

  std::uint64_t take(std::size_t bits) {
    std::uint64_t value = 0;
    for (; bits > 0; --bits, ++next_)
      value = 2 * value + (next_ < payload_.size() && payload_[next_] ? 1 : 0);
    return value;
  }

 private:
  const std::vector<bool>& payload_;
  std::size_t next_ = 0;
};

}  // namespace bulls
