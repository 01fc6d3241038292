#include "core/solver/search/ordering.hpp"

#include "core/solver/search/guesses.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

void Ordering::keep_distinct(std::vector<Contender>& contenders) const {
  if (contenders.size() <= 1) return;
  const DeadSymbols dead(scorer_.format.variant, secrets_);
  const Symmetry symmetry(scorer_.format.variant.rules, secrets_, deadline_);
  if (dead.mask() == 0 && symmetry.is_trivial()) return;
  Pacer pacer(deadline_);
  std::erase_if(contenders, [&](const Contender& c) {
    if (!dead.is_lowest_of_its_kind(c.guess)) return true;
    pacer.step();
    return !symmetry.is_lowest_of_its_kind(c.guess);
  });
}

void Ordering::keep_first_of_each_kind(std::vector<Contender>& contenders) const {
  if (contenders.size() <= 1) return;
  const DeadSymbols dead(scorer_.format.variant, secrets_);
  Symmetry symmetry(scorer_.format.variant.rules, secrets_, deadline_);
  std::erase_if(contenders, [&](const Contender& c) {
    return !dead.is_lowest_of_its_kind(c.guess) || !symmetry.is_first_of_its_kind(c.guess);
  });
}

std::size_t Ordering::put_first(std::size_t count, std::vector<Contender>& contenders) const {
  count = std::min(count, contenders.size());
  const auto end = contenders.begin() + static_cast<std::ptrdiff_t>(count);
  if (count < contenders.size()) std::partial_sort(contenders.begin(), end, contenders.end());
  if (count <= 1) return count;
  for (std::size_t first = 0; first < count; first += block_width)
    estimate(std::span(contenders).subspan(first, std::min(block_width, count - first)));
  std::sort(contenders.begin(), end);
  return count;
}

void Ordering::estimate(std::span<Contender> block) const {
  std::array<Code, block_width> guesses;
  std::transform(block.begin(), block.end(), guesses.begin(),
                 [](const Contender& contender) { return contender.guess; });
  PartCounter counter(scorer_, deadline_);
  counter.load(std::span(guesses).first(block.size()), secrets_);
  counter.for_each({}, [&](std::size_t column, const PartSizes& parts) {
    block[column].estimate = estimates_.of_parts(parts);
  });
}

}  // namespace bulls
