#include "core/game/packed_code.hpp"

#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t digit_bits = 5;
constexpr std::size_t check_bits = 20;
constexpr std::size_t head_bits = digit_bits + PackedCode::salt_bits;
// Every code is a whole number of these long, so a missing or extra character always shows.
constexpr std::size_t group_bits = 4 * digit_bits;

void append_bits(std::vector<bool>& bits, std::uint64_t value, std::size_t count) {
  while (count-- > 0) bits.push_back((value >> count & 1) != 0);
}

// A CRC of 20 bits catches every error that lies within 20 consecutive bits: any wrong character,
// and any swap of neighbours. Over a text followed by its own CRC it gives 0.
std::uint32_t crc(const std::vector<bool>& bits) {
  constexpr std::uint32_t polynomial = 0xC1ACF;
  constexpr std::uint32_t all_ones = (1U << check_bits) - 1;
  std::uint32_t remainder = all_ones;
  for (const bool bit : bits) {
    const bool carry = (remainder >> (check_bits - 1) != 0) != bit;
    remainder = (remainder << 1 & all_ones) ^ (carry ? polynomial : 0);
  }
  return remainder;
}

// Its own inverse. It keeps the secret from the eye and is no protection against a program.
void scramble(PackedCode& code) {
  SplitMix64 random(std::uint64_t{code.kind} << PackedCode::salt_bits | code.salt);
  for (auto bit : code.payload) bit = bit != (random.next() >> 63 != 0);
}

std::optional<std::size_t> digit_value(char folded) {
  if (folded == 'o') return 0;
  if (folded == 'i' || folded == 'l') return 1;
  for (std::size_t value = 0; value < crockford.size(); ++value) {
    if (to_lower(crockford[value]) == folded) return value;
  }
  return std::nullopt;
}

}  // namespace

void PackedCode::append(std::uint64_t value, std::size_t bits) {
  append_bits(payload, value, bits);
}

void PackedCode::append_number(std::uint64_t value) {
  do {
    append(value >> 4 != 0 ? 1 : 0, 1);
    append(value, 4);
    value >>= 4;
  } while (value != 0);
}

std::string PackedCode::to_text() const {
  PackedCode hidden = *this;
  while ((head_bits + hidden.payload.size()) % group_bits != 0) hidden.payload.push_back(false);
  scramble(hidden);
  std::vector<bool> bits;
  append_bits(bits, kind, digit_bits);
  append_bits(bits, salt, salt_bits);
  bits.insert(bits.end(), hidden.payload.begin(), hidden.payload.end());
  append_bits(bits, crc(bits), check_bits);

  std::string text;
  PayloadReader digits(bits);
  while (text.size() * digit_bits < bits.size()) text += crockford[digits.take(digit_bits)];
  return text;
}

std::optional<PackedCode> PackedCode::from_text(std::string_view text) {
  std::vector<bool> bits;
  for (const char c : fold(text)) {
    if (c == '-' || blanks.find(c) != std::string_view::npos) continue;
    const std::optional<std::size_t> value = digit_value(c);
    if (!value) return std::nullopt;
    append_bits(bits, *value, digit_bits);
  }
  if (bits.size() % group_bits != 0 || bits.size() < head_bits + check_bits || crc(bits) != 0) {
    return std::nullopt;
  }
  PayloadReader head(bits);
  PackedCode code;
  code.kind = static_cast<std::uint8_t>(head.take(digit_bits));
  code.salt = static_cast<std::uint32_t>(head.take(salt_bits));
  code.payload.assign(bits.begin() + head_bits, bits.end() - check_bits);
  scramble(code);
  return code;
}

}  // namespace bulls
