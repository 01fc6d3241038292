#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/rules/answer_type.hpp"
#include "core/rules/rules.hpp"

namespace bulls {

// The plain definition of an answer. Every faster scorer is tested against it.
Answer score(const Rules& rules, Code secret, Code guess,
             AnswerKind answer_kind = AnswerKind::bulls_cows);

// Whether `secret` would have given this turn's answer.
bool fits(const Rules& rules, Code secret, const Turn& turn);

// Whether any secret gives this answer to this guess. Works for rules too large to list.
bool can_occur(const Rules& rules, const Turn& turn);

// Orders the answers of one kind: by bulls, then cows, then colours.
constexpr std::uint32_t answer_rank(const Answer& answer) {
  const Colors colors = answer.colors;
  const auto counts = static_cast<std::uint32_t>(answer.bulls * (max_length + 1) + answer.cows);
  return (counts << max_length | colors.green) << max_length | colors.yellow;
}

// Bulls and cows for one guess and many secrets, comparing all the positions at once in one word.
class QuickScorer {
 public:
  QuickScorer(const Rules& rules, Code guess)
      : guess_(guess.bits() >> unused_bits), distinct_length_(rules.distinct ? rules.length : 0) {
    for (std::size_t p = 0; p < rules.length; ++p) {
      positions_ |= std::uint64_t{1} << (Code::shift(p) - unused_bits);
      guessed_ |= std::uint64_t{1} << guess[p];
      if (rules.distinct) continue;
      const std::uint64_t everywhere = guess[p] * ones;
      auto* known = std::find(symbols_.begin(), symbols_.begin() + count_, everywhere);
      if (known == symbols_.begin() + count_) symbols_[count_++] = everywhere;
      ++copies_[static_cast<std::size_t>(known - symbols_.begin())];
    }
  }

  Answer operator()(Code secret) const {
    const std::uint64_t bits = secret.bits() >> unused_bits;
    std::size_t found = 0;
    // Without repeats, each of the secret's symbols is found if it was guessed at all.
    for (std::size_t p = 0; p < distinct_length_; ++p) found += guessed_ >> secret[p] & 1;
    for (std::size_t i = 0; i < count_; ++i)
      found += std::min(matches(bits, symbols_[i]), copies_[i]);
    const std::size_t bulls = matches(bits, guess_);
    return {bulls, found - bulls};
  }

 private:
  static constexpr std::size_t unused_bits = Code::shift(max_length - 1);
  static constexpr std::uint64_t ones = 0x041041041041041;  // The lowest bit of each position.

  [[nodiscard]] std::size_t matches(std::uint64_t a, std::uint64_t b) const {
    // A position that differs sets its top bit, or carries into it. The product sums the others.
    const std::uint64_t differs = (((a ^ b) & 31 * ones) + 31 * ones) | (a ^ b);
    return static_cast<std::size_t>((~differs >> 5 & positions_) * ones >> 54 & Code::mask);
  }

  std::uint64_t guess_;
  std::size_t distinct_length_;  // It is 0 if secrets may have repeats.
  std::uint64_t guessed_ = 0;    // A bit for each symbol.
  std::uint64_t positions_ = 0;
  std::array<std::uint64_t, max_length> symbols_{};  // Each in every position.
  std::array<std::size_t, max_length> copies_{};
  std::size_t count_ = 0;
};

}  // namespace bulls
