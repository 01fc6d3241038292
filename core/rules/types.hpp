#pragma once

// The small value types that every part of the program speaks in.

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bulls {

inline constexpr std::size_t max_length = 10;
inline constexpr std::size_t max_symbols = 36;
inline constexpr std::size_t max_turns = 10'000;
// Anything that lists or counts the possible secrets needs rules with no more than this.
inline constexpr std::uint64_t max_listed_secrets = 1 << 24;

// An index into the alphabet, from 0.
using Symbol = std::uint8_t;
inline constexpr Symbol hole = 63;

// A secret or a guess. The first symbol is the most significant, so codes sort as they are read.
class Code {
 public:
  constexpr Symbol operator[](std::size_t position) const {
    return static_cast<Symbol>(bits_ >> shift(position) & mask);
  }
  constexpr void set(std::size_t position, Symbol symbol) {
    bits_ = (bits_ & ~(mask << shift(position))) | std::uint64_t{symbol} << shift(position);
  }
  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

  friend constexpr auto operator<=>(Code, Code) = default;

  // Where a symbol lies in the bits.
  static constexpr std::uint64_t mask = 63;
  static constexpr std::size_t shift(std::size_t position) { return 58 - 6 * position; }

 private:
  std::uint64_t bits_ = 0;
};

// What an answer tells. Its `AnswerType` says how the kinds differ.
enum class AnswerKind : std::uint8_t { bulls_cows, colours, bulls, total };

// Which positions of a guess are bulls (green) and which are cows (yellow), a bit for each.
struct Colors {
  std::uint16_t green = 0;
  std::uint16_t yellow = 0;

  [[nodiscard]] constexpr bool is_green(std::size_t position) const {
    return (green >> position & 1) != 0;
  }
  [[nodiscard]] constexpr bool is_yellow(std::size_t position) const {
    return (yellow >> position & 1) != 0;
  }
  friend constexpr bool operator==(Colors, Colors) = default;
};

// A count that the kind does not tell is 0. A total is kept as so many cows, unless it is the win.
struct Answer {
  std::size_t bulls = 0;
  std::size_t cows = 0;
  AnswerKind kind = AnswerKind::bulls_cows;
  Colors colors = {};  // All grey unless it has colours.

  static constexpr Answer from_colors(Colors colors) {
    return {static_cast<std::size_t>(std::popcount(colors.green)),
            static_cast<std::size_t>(std::popcount(colors.yellow)), AnswerKind::colours, colors};
  }
  [[nodiscard]] constexpr bool has_colors() const { return kind == AnswerKind::colours; }
  friend constexpr bool operator==(const Answer&, const Answer&) = default;
};

struct Turn {
  Code guess;
  Answer answer;

  friend constexpr bool operator==(const Turn&, const Turn&) = default;
};

}  // namespace bulls
