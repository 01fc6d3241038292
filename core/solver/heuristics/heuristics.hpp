#pragma once

// Choosing a guess by the sizes of its parts alone.

#include <compare>
#include <vector>

#include "core/rules/position.hpp"
#include "core/solver/search/engine.hpp"

namespace bulls {

// Lower is better. Ties go to a possible secret, then to a common word, then to the lowest code.
struct Rating {
  std::uint64_t cost = ~std::uint64_t{0};
  bool cannot_win = true;
  std::uint8_t rank_among_equals = 0;
  Code guess;

  // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion): generated code.
  friend auto operator<=>(const Rating&, const Rating&) = default;
};

// Rates splits of one set. For `optimal` the cost is an estimate of the total.
class Rater {
 public:
  Rater(const Engine& engine, Method method, std::size_t set_size);

  Rating rate(Code guess, const PartSizes& parts);
  // The same but for the cost, which is left at 0.
  [[nodiscard]] Rating tie_of(Code guess, const PartSizes& parts) const;

  // Lets through every guess that cannot win and costs less than `cost`.
  GuessFilter filter_below(std::uint64_t cost);

 private:
  std::uint64_t part_cost(std::size_t size);

  const Engine& engine_;
  Method method_;
  std::size_t set_size_;
  std::vector<std::uint64_t> part_costs_;  // By size, filled as they are needed.
};

struct HeuristicGuess {
  Code guess;
  bool cut_short;  // The deadline passed, so it is only what `climb` found.
};

HeuristicGuess choose_by_heuristic(Engine& engine, Method method, const Position& position,
                                   Deadline deadline);

// The lowest possible secret that tells all the others apart. No guess can be better by any
// measure.
std::optional<Code> find_separating_secret(const Engine& engine, std::span<const Code> secrets);

// Calls `visit(guess, parts)` for those of `guesses` that pass `filter`, which the visit may
// change.
template <typename Visit>
void for_each_guess(const Engine& engine, std::span<const Code> guesses,
                    std::span<const Code> secrets, const GuessFilter& filter, Deadline deadline,
                    Visit visit) {
  PartCounter counter(engine.scorer, deadline);
  const std::vector<ScoringTerms> terms = scoring_terms_of(
      engine.scorer.format, guesses.size() > block_width ? secrets : secrets.first(0));
  for (std::size_t first = 0; first < guesses.size(); first += block_width) {
    const auto block = guesses.subspan(first, std::min(block_width, guesses.size() - first));
    counter.load(block, secrets, terms);
    counter.for_each(filter,
                     [&](std::size_t c, const PartSizes& parts) { visit(block[c], parts); });
  }
}

// Hill climbing, for when the guesses are too many to try: it starts from good ones, and makes
// small changes for the better. Returns the best that it met, the best first, as `method` rates
// them on a sample of the secrets. It stops at the deadline, or after a fifth of a second's work,
// and always has at least one.
std::vector<Code> climb(const Engine& engine, Method method, const Position& position,
                        Deadline deadline);

}  // namespace bulls
