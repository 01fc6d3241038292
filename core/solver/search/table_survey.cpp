#include "core/solver/search/table_survey.hpp"

namespace bulls {

TableSurvey::TableSurvey(const Query& query, const Costs& costs, Deadline deadline)
    : table_(*query.set.table),
      bounds_(query.blocks * block_width),
      reach_(query.blocks * block_width),
      least_in_block_(query.blocks, impossible) {
  horizon_ = query.horizon;
  const std::size_t size = query.set.size();
  const GuessBoundFormula formula =
      costs.guess_bound_formula(size, query.reach, query.left, query.horizon);
  const std::size_t least_reach = formula.least_reach;
  // Reach is found faster than sizes, which pays if few blocks have enough.
  const bool is_selective =
      least_reach + 3 > query.reach && query.set.format().narrow && size <= max_counted_rows;
  BlockReader reader(query.set, deadline);
  for (std::size_t block = 0; block < query.blocks; ++block) {
    std::size_t greatest = std::min(table_.ceiling(block), size + 1);
    PartCounter* counter = greatest >= least_reach ? &reader.read(block) : nullptr;
    if (counter != nullptr && is_selective) greatest = counter->greatest_reach(least_reach - 1);
    if (greatest >= least_reach) {
      note_bounds(block, *counter, formula);
    } else {
      std::fill_n(&reach_[block * block_width], block_width, greatest);
      greatest_reach_ = std::max(greatest_reach_, greatest);
    }
  }
}

void TableSurvey::note_bounds(std::size_t block, PartCounter& counter,
                              const GuessBoundFormula& formula) {
  const BoundRule rule{static_cast<std::int32_t>(formula.base), formula.counts_reach,
                       static_cast<std::int32_t>(formula.largest_part), impossible};
  const auto [least, most] = counter.find_bounds(formula.caps, rule, &bounds_[block * block_width],
                                                 &reach_[block * block_width]);
  least_in_block_[block] = least;
  least_bound_ = std::min<Total>(least_bound_, least);
  greatest_reach_ = std::max(greatest_reach_, static_cast<std::size_t>(most));
}

std::vector<BoundedGuess> TableSurvey::guesses_below(Total limit) {
  assert(limit <= horizon_);
  std::vector<BoundedGuess> found;
  for (std::size_t block = 0; block < least_in_block_.size(); ++block) {
    if (least_in_block_[block] >= limit) continue;
    // Listed first, since a branch on each lower bound would often be mispredicted.
    std::array<Column, block_width> below;
    std::size_t count = 0;
    const std::span<const Code> guesses = table_.guesses_in(block);
    const std::size_t end = block * block_width + guesses.size();
    for (auto column = static_cast<Column>(block * block_width); column < end; ++column) {
      below[count] = column;
      count += bounds_[column] < limit ? 1U : 0U;
    }
    for (const Column column : std::span(below).first(count))
      found.emplace_back(guesses[column % block_width], bounds_[column], reach_[column], column);
  }
  return found;
}

std::size_t TableSurvey::guesses_with_bound(Total lower_bound) const {
  assert(lower_bound < horizon_);
  // A count as narrow as the lower bounds lets the compiler compare several at once.
  std::uint32_t count = 0;
  for (std::size_t block = 0; block < least_in_block_.size(); ++block) {
    if (least_in_block_[block] > lower_bound) continue;
    const auto bounds =
        std::span(bounds_).subspan(block * block_width, table_.guesses_in(block).size());
    for (const std::int32_t each : bounds)
      count += each == static_cast<std::int32_t>(lower_bound) ? 1U : 0U;
  }
  return count;
}

}  // namespace bulls
