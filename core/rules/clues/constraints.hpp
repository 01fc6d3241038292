#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/clues/packed_counts.hpp"
#include "core/rules/rules.hpp"

namespace bulls {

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
