#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/rules.hpp"

namespace bulls {

// A count from 0 to 15 for each of some turns, packed so that one subtraction serves them all.
class PackedCounts {
 public:
  static constexpr std::size_t count = 24;

  constexpr void add(std::size_t lane, std::size_t amount) {
    (lane < per_word ? low_ : high_) += std::uint64_t{amount} << shift(lane);
  }
  constexpr std::size_t operator[](std::size_t lane) const {
    return static_cast<std::size_t>((lane < per_word ? low_ : high_) >> shift(lane) & 15);
  }
  // Whether no count is below the other's. A lane that is would borrow its guard bit.
  [[nodiscard]] constexpr bool covers(PackedCounts other) const {
    return (((low_ | guards) - other.low_) & ((high_ | guards) - other.high_) & guards) == guards;
  }
  [[nodiscard]] constexpr std::uint64_t digest() const { return low_ + high_ * 0xD1342543DE82EF95; }

  constexpr PackedCounts& operator+=(PackedCounts other) {
    low_ += other.low_;
    high_ += other.high_;
    return *this;
  }
  // `a` must cover `b`.
  friend constexpr PackedCounts operator-(PackedCounts a, PackedCounts b) {
    a.low_ -= b.low_;
    a.high_ -= b.high_;
    return a;
  }
  friend constexpr bool operator==(PackedCounts, PackedCounts) = default;

 private:
  static constexpr std::size_t per_word = count / 2;
  static constexpr std::uint64_t guards = 0x842108421084210;
  static constexpr std::size_t shift(std::size_t lane) { return 5 * (lane % per_word); }

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

// What some turns ask of a secret, in two halves: how many copies of each symbol it has, which
// alone decides bulls plus cows, and where they stand.
//
// Positions that can hold only one symbol are filled in. All the counts are for the open ones.
struct Constraints {
  // The secret must also start with `prefix`.
  Constraints(const Rules& game_rules, std::span<const Turn> turns, std::span<const Symbol> prefix);

  [[nodiscard]] bool allows(std::size_t position, Symbol symbol) const {
    return (allowed[position] >> symbol & 1) != 0;
  }

  Rules rules;
  bool is_void = false;  // It is already plain that no secret fits.
  Code filled;
  std::vector<std::size_t> open;

  std::array<std::uint64_t, max_length> allowed{};  // By position, a bit for each symbol.
  std::array<std::size_t, max_symbols> least{};     // Copies.
  std::array<std::size_t, max_symbols> most{};

  PackedCounts common;  // Bulls plus cows.
  std::array<std::array<PackedCounts, max_length + 1>, max_symbols>
      common_from{};  // By symbol and copies.
  PackedCounts bulls;
  std::array<std::array<PackedCounts, max_symbols>, max_length>
      bulls_from{};  // By position and symbol.

  std::vector<Turn> leftovers;  // Turns that the lanes do not say in full.

 private:
  using Copies = std::array<std::size_t, max_symbols>;

  [[nodiscard]] Symbol symbol_count() const { return static_cast<Symbol>(rules.symbols); }
  // False if the bounds and the symbols allowed cannot say all of it.
  bool absorb(const Turn& turn);
  Copies fill_forced_positions();
  void give_lane(std::size_t lane, const Turn& turn, const Copies& placed);
};

}  // namespace bulls
