#pragma once

// Sets of clues with exactly one answer, no clue to spare and no winning clue.

#include "core/coach/deduction.hpp"
#include "core/rules/named_rules.hpp"
#include "core/support/random.hpp"

namespace bulls {

inline constexpr std::size_t most_stars = 3;

struct Puzzle {
  Code secret;
  std::vector<Turn> clues;
  // By its hardest argument: 1 for one clue at a time, 2 for two clues together or for supposing,
  // and 3 for more clues together.
  std::size_t stars = 1;
};

// One seed gives the same puzzles everywhere.
class PuzzleMaker {
 public:
  // Throws if the rules are too large, or leave nothing to find.
  PuzzleMaker(const NamedRules& rules, std::uint64_t seed);

  // Throws if many draws give none with these stars.
  Puzzle next(std::optional<std::size_t> stars);
  [[nodiscard]] std::vector<Inference> worked_answer(const Puzzle& puzzle) const;

 private:
  Puzzle draw(std::size_t wanted_stars);
  Code random_secret();
  void drop_spare_clues(std::vector<Turn>& clues) const;

  SecretIndex index_;
  AnswerKind answer_kind_;
  SplitMix64 random_;
};

}  // namespace bulls
