#pragma once

#include <cstddef>
#include <cstdint>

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

}  // namespace bulls
