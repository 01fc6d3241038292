#pragma once

#include <array>
#include <span>

#include "core/rules/rules.hpp"

namespace bulls {

// What Wordle's hard mode asks of a guess: that it keep each green in its place, and hold each
// green or yellow symbol as often as one turn showed it. Grey symbols, and a yellow's old place,
// may be used again. Every possible secret keeps the hints.
class Hints {
 public:
  Hints() = default;
  // Turns without colours ask nothing.
  Hints(const Rules& rules, std::span<const Turn> turns);
  // The most that any turns could show without ruling out one of these secrets.
  static Hints common_to(const Rules& rules, std::span<const Code> secrets);

  void add(const Rules& rules, const Turn& turn);

  // A bit for each position that has a green, and for each symbol that a guess must hold.
  [[nodiscard]] std::uint64_t green_positions() const { return green_positions_; }
  [[nodiscard]] std::uint64_t symbols() const { return symbols_; }
  // It has symbol 0 in the other positions.
  [[nodiscard]] Code greens() const { return greens_; }
  [[nodiscard]] std::size_t copies_of(Symbol symbol) const { return copies_[symbol]; }

  [[nodiscard]] bool are_kept_by(const Rules& rules, Code guess) const {
    return (guess.bits() & green_bits_) == greens_.bits() && !symbol_lacking(rules, guess);
  }
  // The first position whose green the guess does not keep.
  [[nodiscard]] std::optional<std::size_t> green_lacking(const Rules& rules, Code guess) const;
  // The lowest symbol of which it has too few copies.
  [[nodiscard]] std::optional<Symbol> symbol_lacking(const Rules& rules, Code guess) const;

  friend bool operator==(const Hints&, const Hints&) = default;

 private:
  void set_green(std::size_t position, Symbol symbol);
  void require(Symbol symbol, std::size_t copies);

  Code greens_;
  std::uint64_t green_bits_ = 0;  // Those of a code that lie in the green positions.
  std::uint64_t green_positions_ = 0;
  std::uint64_t symbols_ = 0;
  std::array<std::uint8_t, max_symbols> copies_{};
};

}  // namespace bulls
