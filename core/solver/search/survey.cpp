#include "core/solver/search/survey.hpp"

#include "core/solver/search/multiset_bounds.hpp"

namespace bulls {

GuessSurvey::GuessSurvey(const Query& query, const Costs& costs, Deadline deadline)
    : set_(query.set),
      formula_(costs.guess_bound_formula(set_.size(), query.reach, query.left, query.horizon)),
      horizon_(query.horizon) {
  const AnswerTable& table = *set_.table;
  const bool is_own_only = query.extent == Extent::own_blocks;
  const std::size_t blocks = is_own_only ? table.own_blocks() : table.blocks();
  bounds_.resize(blocks * block_width);
  reach_.resize(blocks * block_width);
  if (!table.is_grouped() || is_own_only) {
    least_in_block_.assign(blocks, impossible);
    read_in_order(query, deadline);
    return;
  }
  least_in_block_ = lower_bounds_by_block(set_, query.reach, formula_, deadline);
  unread_.reserve(blocks);
  for (std::size_t block = 0; block < blocks; ++block) {
    if (least_in_block_[block] < impossible)
      unread_.push_back(static_cast<std::uint64_t>(least_in_block_[block]) << 32 | block);
  }
  std::make_heap(unread_.begin(), unread_.end(), std::greater<>());
  read_groups(query.horizon, query.extent == Extent::least ? query.known : impossible, deadline);
}

void GuessSurvey::read_in_order(const Query& query, Deadline deadline) {
  const AnswerTable& table = *set_.table;
  const std::size_t size = set_.size();
  const std::size_t least_reach = formula_.least_reach;
  // Reach is found faster than sizes, which pays if few blocks have enough.
  const bool is_selective =
      least_reach + 3 > query.reach && set_.format().narrow && size <= max_counted_rows;
  BlockReader reader(set_, deadline);
  for (std::size_t block = 0; block < least_in_block_.size(); ++block) {
    std::size_t greatest = std::min(table.ceiling(block), size + 1);
    PartCounter* counter = greatest >= least_reach ? &reader.read(block) : nullptr;
    if (counter != nullptr && is_selective) greatest = counter->greatest_reach(least_reach - 1);
    if (greatest >= least_reach) {
      note_bounds(block, *counter);
    } else {
      std::fill_n(&reach_[block * block_width], block_width, greatest);
      greatest_reach_ = std::max(greatest_reach_, greatest);
    }
  }
}

// The lowest bounds come first, so the least lower bound is soon known.
void GuessSurvey::read_groups(Total horizon, Total known, Deadline deadline) {
  const auto next_bound = [&] {
    return unread_.empty() ? impossible : static_cast<Total>(unread_.front() >> 32);
  };
  const auto next_block = [&] { return std::size_t{static_cast<std::uint32_t>(unread_.front())}; };
  BlockReader reader(set_, deadline);
  while (next_bound() < std::min({horizon, std::max(least_bound_, known) + 1, impossible})) {
    const std::size_t block = next_block();
    std::pop_heap(unread_.begin(), unread_.end(), std::greater<>());
    unread_.pop_back();
    note_bounds(block, reader.read(block, unread_.empty() ? block : next_block()));
  }
  horizon_ = next_bound();
}

void GuessSurvey::note_bounds(std::size_t block, PartCounter& counter) {
  const BoundRule rule{static_cast<std::int32_t>(formula_.base), formula_.counts_reach,
                       static_cast<std::int32_t>(formula_.largest_part), impossible};
  const auto [least, most] = counter.find_bounds(formula_.caps, rule, &bounds_[block * block_width],
                                                 &reach_[block * block_width]);
  least_in_block_[block] = least;
  least_bound_ = std::min<Total>(least_bound_, least);
  greatest_reach_ = std::max(greatest_reach_, static_cast<std::size_t>(most));
}

template <typename Visit>
void GuessSurvey::for_each_below(Total limit, Visit visit) const {
  assert(limit <= horizon_);
  for (std::size_t block = 0; block < least_in_block_.size(); ++block) {
    if (least_in_block_[block] >= limit) continue;
    // Listed first, since a branch on each lower bound would often be mispredicted.
    std::array<Column, block_width> below;
    std::size_t count = 0;
    const std::size_t end = block * block_width + set_.table->guesses_in(block).size();
    for (auto column = static_cast<Column>(block * block_width); column < end; ++column) {
      below[count] = column;
      count += bounds_[column] < limit ? 1U : 0U;
    }
    for (const Column column : std::span(below).first(count)) visit(column, bounds_[column]);
  }
}

std::vector<BoundedGuess> GuessSurvey::guesses_below(Total limit) const {
  std::vector<BoundedGuess> found;
  for_each_below(limit, [&](Column column, Total lower_bound) {
    const Code guess = set_.table->guesses_in(column / block_width)[column % block_width];
    // Of two with one lower bound, the guess with more parts is the likelier to meet it.
    found.push_back({(lower_bound << 16) - reach_[column], guess, lower_bound, column});
  });
  return found;
}

std::size_t GuessSurvey::guesses_with_bound(Total lower_bound) const {
  assert(lower_bound < horizon_);
  // A count as narrow as the lower bounds lets the compiler compare several at once.
  std::uint32_t count = 0;
  for (std::size_t block = 0; block < least_in_block_.size(); ++block) {
    if (least_in_block_[block] > lower_bound) continue;
    const auto bounds =
        std::span(bounds_).subspan(block * block_width, set_.table->guesses_in(block).size());
    for (const std::int32_t each : bounds)
      count += each == static_cast<std::int32_t>(lower_bound) ? 1U : 0U;
  }
  return count;
}

}  // namespace bulls
