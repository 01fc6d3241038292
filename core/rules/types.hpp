#pragma once

// The small value types that every part of the program speaks in.

#include <array>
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

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on the code that it generates.
  friend constexpr auto operator<=>(Code, Code) = default;

  // Where a symbol lies in the bits.
  static constexpr std::uint64_t mask = 63;
  static constexpr std::size_t shift(std::size_t position) { return 58 - 6 * position; }

 private:
  std::uint64_t bits_ = 0;
};

enum class Level : std::uint8_t { normal, easy };
inline constexpr std::array<std::string_view, 2> level_names{"normal", "easy"};

// The colours of an easy answer, a bit for each position.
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

struct Answer {
  std::size_t bulls = 0;
  std::size_t cows = 0;
  std::optional<Colors> colors = std::nullopt;

  [[nodiscard]] constexpr Level level() const { return colors ? Level::easy : Level::normal; }
  friend constexpr bool operator==(const Answer&, const Answer&) = default;
};

struct Turn {
  Code guess;
  Answer answer;

  friend constexpr bool operator==(const Turn&, const Turn&) = default;
};

}  // namespace bulls
