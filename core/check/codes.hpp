#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <span>
#include <utility>

#include "core/check/check.hpp"

namespace bulls::check {

inline constexpr std::size_t longest = 10;
inline constexpr std::size_t most_symbols = 36;
inline constexpr std::size_t row_size = 64;  // The bytes in the widest vector.

using Total = std::int64_t;
using Pegs = std::array<std::uint8_t, longest>;  // Those past the length are 0.
using Id = std::uint32_t;                        // An index into `Codes::all`.
using Set = std::span<const Id>;                 // In rising order.
struct alignas(row_size) Row : std::array<std::uint8_t, row_size> {};
using Block = std::array<Row, longest>;  // By position. Those past the length match nothing.

// A multiset has a bit for the first copy of each symbol, another for the second, and so on. With
// at most `most_codes` codes, 4 copies of 32 symbols need the most bits.
inline constexpr std::uint8_t bit_count = 128;

struct Multiset {
  Pegs bits{};   // Which bits it has. Those past the length are `bit_count`, which none has.
  Id first = 0;  // Its arrangements are the `count` codes from `first` on.
  Id count = 0;
  std::vector<Block> blocks;  // One arrangement in each lane. The last fills the spare lanes.
};

// The legal codes, in the order of their multisets.
struct Codes {
  struct Entry {
    std::bitset<bit_count> copies;
    Pegs pegs{};
    std::uint32_t multiset = 0;
  };

  explicit Codes(const Claim& claim) : rules(claim), length(claim.length) { add_multisets({}); }

  // Adds each multiset that begins with `start`, when its symbols are in rising order.
  void add_multisets(Code start) {
    if (start.size() == length) return add_arrangements(start);
    const int lowest = start.empty() ? 0 : start.back() + (rules.distinct ? 1 : 0);
    start.push_back(static_cast<std::uint8_t>(lowest));
    for (; start.back() < rules.symbols; ++start.back()) add_multisets(start);
  }

  void add_arrangements(Code code) {
    if (rules.no_zero && code.back() == 0) return;
    Entry entry{{}, {}, static_cast<std::uint32_t>(multisets.size())};
    if (entry.multiset % row_size == 0) has_bit.emplace_back();
    Multiset& multiset = multisets.emplace_back(Multiset{{}, static_cast<Id>(all.size()), 0, {}});
    multiset.bits.fill(bit_count);
    for (std::size_t i = 0; i < length; ++i) {
      std::size_t bit = code[i];
      while (entry.copies.test(bit)) bit += rules.symbols;
      entry.copies.set(bit);
      multiset.bits[i] = static_cast<std::uint8_t>(bit);
      has_bit.back()[bit][entry.multiset % row_size] = 1;
    }
    do {
      if (rules.no_zero && code[0] == 0) continue;
      std::ranges::copy(code, entry.pegs.begin());
      all.push_back(entry);
      const std::size_t lane = multiset.count++ % row_size;
      Block& block = lane == 0 ? multiset.blocks.emplace_back() : multiset.blocks.back();
      for (std::size_t i = 0; i < longest; ++i)
        std::fill(block[i].begin() + lane, block[i].end(), i < length ? code[i] : most_symbols);
    } while (std::next_permutation(code.begin(), code.end()));
  }

  Claim rules;
  std::size_t length;
  std::vector<Entry> all;
  std::vector<Multiset> multisets;
  // `has_bit[m / row_size][bit][m % row_size]` is 1 if multiset m has the bit, and otherwise 0.
  std::vector<std::array<Row, bit_count + 1>> has_bit;
};

// Whether the secret would have given the turn's answer.
inline bool fits(const Pegs& secret, const Turn& turn) {
  std::size_t bulls = 0;
  std::size_t matches = 0;
  std::array<int, 256> unmatched{};
  for (const std::uint8_t symbol : turn.guess) ++unmatched[symbol];
  for (std::size_t i = 0; i < turn.guess.size(); ++i) {
    if (secret[i] == turn.guess[i]) ++bulls;
    if (unmatched[secret[i]]-- > 0) ++matches;
  }
  return bulls == turn.bulls && matches == turn.bulls + turn.cows;
}

}  // namespace bulls::check
