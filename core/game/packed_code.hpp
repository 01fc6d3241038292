#pragma once

// Packs numbers into a short text that people can copy, and refuses a text that was miscopied.
// docs/formats.md has the layout, which must never change.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/support/text.hpp"

namespace bulls {

struct PackedCode {
  static constexpr std::size_t salt_bits = 20;

  std::uint8_t kind = 0;  // Below 32. Says what the payload is, and in which version.
  std::uint32_t salt = 0;
  std::vector<bool> payload;

  void append(std::uint64_t value, std::size_t bits);
  // For a number that is usually small: four bits at a time, lowest first, each after a bit that
  // says whether more follow.
  void append_number(std::uint64_t value);
  // For a word, whose symbols would mean nothing under another list.
  void append_word(std::string_view word) {
    append_number(word.size());
    append(is_ascii(word) ? 0 : 1, 1);
    for (const char byte : word)
      is_ascii(word) ? append(static_cast<std::uint64_t>(byte - 'a'), 5)
                     : append(static_cast<unsigned char>(byte), 8);
  }

  [[nodiscard]] std::string to_text() const;
  // Takes any letter case, O for 0, I and L for 1, blanks and hyphens. The payload comes back with
  // the zeros that padded it.
  static std::optional<PackedCode> from_text(std::string_view text);
};

// Reads the fields of a payload in turn. Past the end it gives zeros.
class PayloadReader {
 public:
  explicit PayloadReader(const std::vector<bool>& payload) : payload_(payload) {}

  // For a field of up to 32 bits.
  std::size_t take(std::size_t bits) { return static_cast<std::size_t>(take_wide(bits)); }

  std::uint64_t take_wide(std::size_t bits) {
    std::uint64_t value = 0;
    for (; bits > 0; --bits, ++next_)
      value = 2 * value + (next_ < payload_.size() && payload_[next_] ? 1 : 0);
    return value;
  }

  std::string take_word() {
    constexpr std::uint64_t most_bytes = 40;
    std::string word(std::min(take_number(), most_bytes), ' ');
    const bool has_bytes = take(1) != 0;
    for (char& byte : word) byte = static_cast<char>(has_bytes ? take(8) : 'a' + take(5));
    return word;
  }
  std::uint64_t take_number() {
    std::uint64_t value = 0;
    bool goes_on = true;
    for (std::size_t shift = 0; goes_on && shift < 64; shift += 4) {
      goes_on = take(1) != 0;
      value |= take_wide(4) << shift;
    }
    return value;
  }

  // Whether every field was whole, and only padding is left.
  [[nodiscard]] bool is_at_end() const {
    constexpr std::size_t most_padding = 19;
    if (next_ > payload_.size() || payload_.size() - next_ > most_padding) return false;
    return std::find(payload_.begin() + static_cast<std::ptrdiff_t>(next_), payload_.end(), true) ==
           payload_.end();
  }

 private:
  const std::vector<bool>& payload_;
  std::size_t next_ = 0;
};

// The width of a field that holds up to `greatest`.
constexpr std::size_t bits_for(std::uint64_t greatest) {
  return static_cast<std::size_t>(64 - std::countl_zero(greatest));
}

}  // namespace bulls
