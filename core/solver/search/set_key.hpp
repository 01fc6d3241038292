#pragma once

#include <compare>
#include <cstdint>

#include "core/rules/types.hpp"
#include "core/support/random.hpp"

namespace bulls {

// Stands for a set of codes: the sum of 128 pseudo-random bits for each member.
//
// Two different sets differ in some member, whose bits are independent of all the rest, so their
// keys agree with probability 2^-128. A search that makes 2^40 look-ups among 2^30 remembered sets
// meets a false match with probability under 2^-58, far below that of a fault in the hardware.
struct SetKey {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  // The low four bits of a code are 0, so a fact, which has its kind there, is never taken for one.
  enum class Fact : std::uint8_t {
    guesses_left = 1,
    width,
    sampled,
    open_set,
    guess,
    lost,
    played
  };
  constexpr void add(Fact kind, std::uint64_t value) {
    add_bits(value << 4 | static_cast<std::uint64_t>(kind));
  }
  constexpr void add(Code member) { add_bits(member.bits()); }

  constexpr void add_bits(std::uint64_t bits) {
    high += SplitMix64::mix(bits + 0x9E3779B97F4A7C15);
    low += SplitMix64::mix(bits * 0xD1342543DE82EF95 + 0x2545F4914F6CDD1D);
  }

  friend constexpr auto operator<=>(const SetKey&, const SetKey&) = default;
};

}  // namespace bulls
