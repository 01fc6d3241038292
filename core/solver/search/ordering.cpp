#include "core/solver/search/ordering.hpp"

#include "core/solver/search/guesses.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

std::vector<Contender> find_contenders(const ContenderQuery& query, const Estimates& estimates,
                                       Deadline deadline) {
  const AnswerTable& table = *query.set.table;
  const std::size_t size = query.set.size();
  const Floors floors(query.set.format(), query.reach, size);
  const Sieve sieve = floors.sieve(size, query.limit, query.left);
  const std::size_t blocks = query.candidates_only ? table.own_blocks() : table.blocks();
  std::vector<Contender> contenders;
  BlockReader reader(query.set, deadline);
  for (std::size_t block = 0; block < blocks && table.ceiling(block) >= sieve.least_reach;
       ++block) {
    reader.read(block).for_each(sieve, [&](std::size_t offset, const PartSizes& parts) {
      // A guess that leaves the set whole only adds to its cost.
      if (!parts.possible && (query.candidates_only || parts.largest() == size)) return;
      const Total floor = floors.of_guess(size, parts, query.left);
      if (floor >= query.limit) return;
      const auto column = static_cast<Column>(block * block_width + offset);
      contenders.push_back({estimates.of_parts(parts), table.guess(column), floor, column});
    });
  }
  return contenders;
}

std::vector<Contender> distinct_in_order(const Subset& set, std::vector<Contender> contenders,
                                         std::optional<std::size_t> width, Deadline deadline) {
  if (contenders.size() <= 1) return contenders;
  const std::size_t count = width.value_or(contenders.size());
  const Rules& rules = set.format().variant.rules;
  const std::vector<Code> secrets = set.secrets();
  const DeadSymbols dead(set.format().variant, secrets);
  std::erase_if(contenders,
                [&](const Contender& c) { return !dead.is_lowest_of_its_kind(c.guess); });
  Symmetry symmetry(rules, secrets, deadline);
  constexpr std::size_t longest_first_stretch = 1 << 13;
  std::vector<Contender> distinct;
  auto sorted_end = contenders.begin();
  for (auto next = contenders.begin(); next != contenders.end() && distinct.size() < count;
       ++next) {
    if (next == sorted_end) {
      // A narrow search wants few of many, so sort a growing stretch at a time.
      deadline.check();
      const auto done = static_cast<std::size_t>(next - contenders.begin());
      sorted_end += static_cast<std::ptrdiff_t>(
          std::min(contenders.size() - done, 2 * (done + std::min(count, longest_first_stretch))));
      std::nth_element(next, sorted_end, contenders.end());
      std::sort(next, sorted_end);
    }
    if (symmetry.is_first_of_its_kind(next->guess)) distinct.push_back(*next);
  }
  return distinct;
}

}  // namespace bulls
