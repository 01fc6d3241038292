#include "core/solver/search/ordering.hpp"

#include "core/solver/search/guesses.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

void Ordering::keep_distinct(std::vector<BoundedGuess>& guesses) const {
  if (guesses.size() <= 1) return;
  const DeadSymbols dead(engine_.variant, secrets_);
  const Symmetry symmetry = restriction_.symmetry_of(engine_.rules(), secrets_, deadline_);
  if (dead.mask() == 0 && symmetry.is_trivial()) return;
  DeadlineChecker deadline_checker(deadline_);
  // They are moved whether they are kept or not, since a branch would often be mispredicted.
  std::size_t kept = 0;
  for (const BoundedGuess& bounded : guesses) {
    deadline_checker.step();
    const bool is_lowest =
        dead.is_lowest_of_its_kind(bounded.guess) && symmetry.is_lowest_of_its_kind(bounded.guess);
    guesses[kept] = bounded;
    kept += is_lowest ? 1U : 0U;
  }
  guesses.resize(kept);
}

void Ordering::keep_best(SearchWidth search_width, std::vector<BoundedGuess>& guesses) const {
  const std::size_t width = search_width.width.value();
  guesses.resize(
      put_first(std::min(width, guesses.size()) * engine_.thresholds.shortlisted, guesses));
  if (search_width.sampled) keep_first_of_each_kind(guesses);
  guesses.resize(std::min(width, guesses.size()));
}

void Ordering::keep_first_of_each_kind(std::vector<BoundedGuess>& guesses) const {
  if (guesses.size() <= 1) return;
  const DeadSymbols dead(engine_.variant, secrets_);
  Symmetry symmetry = restriction_.symmetry_of(engine_.rules(), secrets_, deadline_);
  std::erase_if(guesses, [&](const BoundedGuess& c) {
    return !dead.is_lowest_of_its_kind(c.guess) || !symmetry.is_first_of_its_kind(c.guess);
  });
}

std::size_t Ordering::put_first(std::size_t count, std::vector<BoundedGuess>& guesses) const {
  count = std::min(count, guesses.size());
  const auto end = guesses.begin() + static_cast<std::ptrdiff_t>(count);
  if (count < guesses.size()) std::partial_sort(guesses.begin(), end, guesses.end());
  if (count <= 1) return count;
  for (std::size_t first = 0; first < count; first += block_width)
    estimate(std::span(guesses).subspan(first, std::min(block_width, count - first)));
  std::sort(guesses.begin(), end);
  return count;
}

void Ordering::estimate(std::span<BoundedGuess> block) const {
  std::array<Code, block_width> codes;
  std::transform(block.begin(), block.end(), codes.begin(),
                 [](const BoundedGuess& bounded) { return bounded.guess; });
  PartCounter counter(engine_.scorer, deadline_);
  counter.load(std::span(codes).first(block.size()), secrets_);
  counter.for_each({}, [&](std::size_t column, const PartSizes& parts) {
    block[column].estimate = engine_.estimates.of_parts(parts);
  });
}

}  // namespace bulls
