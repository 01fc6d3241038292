#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/support/deadline.hpp"

// A second prover of least totals, which shares no code with the solver. docs/checker.md defines
// its terms and proves its arguments.
namespace bulls::check {

// Symbols count from 0.
using Code = std::vector<std::uint8_t>;

// The guess need not be legal. A value of `symbols` or more is a hole, which matches nothing.
struct Turn {
  Code guess;
  std::size_t bulls = 0;
  std::size_t cows = 0;
};

struct Claim {
  std::size_t length = 0;   // From 1 to 10.
  std::size_t symbols = 0;  // Up to 36.
  bool distinct = false;    // No symbol repeats in a secret.
  bool no_zero = false;     // No secret starts with symbol 0.
  std::vector<Turn> turns;  // Some secret fits them, and none is a win.
  std::int64_t at_least = 0;
};

struct Options {
  std::size_t threads = 1;
  std::uint64_t memory = 1 << 30;  // The memo's bytes. Too few cost time, and change no verdict.
  Deadline deadline;
  // First guesses that an earlier run refuted for this claim, which are taken on trust.
  std::vector<Code> refuted;
  // Called, on any thread but one call at a time, for each first guess that a search refutes. Of
  // the `count` that need a search, `done` are now refuted, by this run or an earlier one.
  std::function<void(const Code& guess, std::size_t done, std::size_t count)> on_refuted;
};

// The caller refuses rules with more legal secrets.
inline constexpr std::uint64_t most_codes = 1 << 20;

// Whether no strategy has a total under `claim.at_least`. Throws `DeadlinePassed`.
bool holds(const Claim& claim, const Options& options);

}  // namespace bulls::check
