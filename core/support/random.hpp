#pragma once

#include <cstdint>
#include <string_view>

namespace bulls {

// SplitMix64, by Steele, Lea and Flood. Seeds, daily numbers and challenge codes depend on its
// exact output, which the standard library's distributions would not keep across platforms.
class SplitMix64 {
 public:
  explicit constexpr SplitMix64(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15;
    return mix(state_);
  }

  constexpr std::size_t modulo(std::size_t count) {
    return static_cast<std::size_t>(next() % count);
  }

  // From 0 to `count` - 1, without a division. It is not the same as `modulo`.
  constexpr std::size_t below(std::size_t count) {
    return static_cast<std::size_t>((next() >> 32) * count >> 32);
  }

  // A bijection in which every input bit moves every output bit.
  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
  }

 private:
  std::uint64_t state_;
};

// Detects accidents, not forgery.
constexpr std::uint64_t checksum(std::string_view text, std::uint64_t seed = 0) {
  for (const char byte : text) seed = SplitMix64(seed ^ static_cast<unsigned char>(byte)).next();
  return seed;
}

}  // namespace bulls
