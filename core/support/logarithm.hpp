#pragma once

// Logarithms in integers. Floating point would break ties by rounding, and differently from one
// platform to the next.

#include <bit>
#include <cstdint>

namespace bulls {

inline constexpr int log_fraction_bits = 32;

// For a number in [1, 2) with 62 binary places. By halves, since 32-bit machines have no wider
// type.
constexpr std::uint64_t square_of_mantissa(std::uint64_t mantissa) {
  const std::uint64_t high = mantissa >> 32;
  const std::uint64_t low = mantissa & 0xFFFFFFFF;
  return (high * high << 2) + ((2 * high * low + (low * low >> 32)) >> 30);
}

// log2(n) in units of 2^-32, for n from 1 to 2^32, to the first `bits` binary places.
constexpr std::uint64_t fixed_log2(std::uint64_t n, int bits = log_fraction_bits) {
  const int whole = 63 - std::countl_zero(n);
  std::uint64_t result = static_cast<std::uint64_t>(whole) << log_fraction_bits;
  // Squaring a number in [1, 2) doubles its logarithm, which brings up the next binary place.
  std::uint64_t mantissa = n << (62 - whole);
  for (int place = 1; place <= bits; ++place) {
    mantissa = square_of_mantissa(mantissa);
    const std::uint64_t carry = mantissa >> 63;
    mantissa >>= carry;
    result |= carry << (log_fraction_bits - place);
  }
  return result;
}

// As `fixed_log2`, summed over prime factors, so that log(a * b) is exactly log(a) + log(b) and
// sums that are equal in the reals are equal here.
constexpr std::uint64_t additive_log2(std::uint64_t n) {
  std::uint64_t sum = 0;
  for (std::uint64_t factor = 2; factor * factor <= n; ++factor) {
    for (; n % factor == 0; n /= factor) sum += fixed_log2(factor);
  }
  return sum + fixed_log2(n);
}

}  // namespace bulls
