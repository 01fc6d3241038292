#pragma once

#include <array>
#include <bitset>
#include <span>

#include "core/check/check.hpp"

namespace bulls::check {

inline constexpr std::size_t longest = 10;
inline constexpr std::size_t most_symbols = 36;

using Total = std::int64_t;
using Pegs = std::array<std::uint8_t, longest>;  // Those past the length are 0.
using Id = std::uint32_t;                        // An index into `Codes::all`.
using Set = std::span<const Id>;                 // In rising order.

// A loop over lanes treats so many guesses or multisets at once, in vector instructions.
inline constexpr std::size_t lanes = 64;
template <typename T>
struct alignas(lanes) Lanes : std::array<T, lanes> {};
using Bytes = Lanes<std::uint8_t>;

// A multiset has one bit for the first copy of each symbol, another for the second, and so on.
// Rules with repeats and at most `most_codes` codes need up to 4 * 32 bits.
using Copies = std::bitset<128>;

struct Multiset {
  Copies copies;
  Pegs bits{};   // The indices of the bits that are set. Those past the length are `Codes::no_bit`.
  Id first = 0;  // Its arrangements are the codes from `first` to before `end`.
  Id end = 0;
  std::size_t first_block = 0;
};

// The legal codes, in the order of their multisets.
struct Codes {
  struct Entry {
    Pegs pegs;
    std::uint32_t multiset;
  };
  using Block = std::array<Bytes, longest>;  // By position. Those past the length match nothing.
  static constexpr std::uint8_t no_bit = 128;

  explicit Codes(const Claim& claim);

  std::size_t length;
  std::vector<Entry> all;
  std::vector<Multiset> multisets;
  // The arrangements of each multiset, one in a lane. The last of them fills the spare lanes.
  std::vector<Block> blocks;
  // `has_bit[m / lanes][bit][m % lanes]` is 1 if multiset m has the bit, and otherwise 0.
  std::vector<std::array<Bytes, no_bit + 1>> has_bit;

 private:
  void add_multisets(const Claim& claim, const Code& start);
  void add_arrangements(const Claim& claim, Code code);
};

// Whether the secret would have given the turn's answer.
bool fits(const Pegs& secret, const Turn& turn);

}  // namespace bulls::check
