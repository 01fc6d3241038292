#include "core/solver/search/survey.hpp"

namespace bulls {

GuessSurvey::GuessSurvey(const Query& query, const Costs& costs, Deadline deadline)
    : table_(query.set.table),
      horizon_(query.horizon),
      least_floor_(query.horizon),
      floors_(query.blocks * block_width),
      least_in_block_(query.blocks, impossible),
      reach_(query.blocks * block_width) {
  const std::size_t size = query.set.size();
  const GuessFloors floors = costs.guess_floors(size, query.reach, query.left, horizon_);
  const std::size_t least_reach = floors.least_reach;
  // Reach is found faster than sizes, which pays if few blocks have enough.
  const bool is_selective =
      least_reach + 3 > query.reach && query.set.format().narrow && size <= max_counted_rows;
  const FloorRule rule{static_cast<std::int32_t>(floors.base), floors.counts_reach,
                       static_cast<std::int32_t>(floors.largest_part), impossible};
  if (query.classes != nullptr) {
    survey_classes(query, floors, rule, deadline);
    return;
  }
  BlockReader reader(query.set, deadline);
  for (std::size_t block = 0; block < query.blocks; ++block) {
    std::uint16_t* const reach = &reach_[block * block_width];
    std::size_t greatest = std::min(table_->ceiling(block), size + 1);
    PartCounter* counter = greatest >= least_reach ? &reader.read(block) : nullptr;
    if (counter != nullptr && is_selective) greatest = counter->greatest_reach(least_reach - 1);
    if (greatest < least_reach) {
      std::fill_n(reach, block_width, greatest);
      greatest_reach_ = std::max(greatest_reach_, greatest);
      continue;
    }
    const auto [least, most] =
        counter->find_floors(floors.caps, rule, &floors_[block * block_width], reach);
    least_in_block_[block] = least;
    least_floor_ = std::min<Total>(least_floor_, least);
    greatest_reach_ = std::max(greatest_reach_, static_cast<std::size_t>(most));
  }
}

// Counts the parts of one guess of each class, and gives its floor to the whole class.
void GuessSurvey::survey_classes(const Query& query, const GuessFloors& floors,
                                 const FloorRule& rule, Deadline deadline) {
  const std::span<const Code> guesses = query.classes->guesses;
  const std::vector<Code> secrets = query.set.secrets();
  const std::vector<ScoringTerms> terms = scoring_terms_of(query.set.format(), secrets);
  Scratch<std::int32_t> floor_by_class(guesses.size() + block_width);
  Scratch<std::uint16_t> reach_by_class(guesses.size() + block_width);
  PartCounter counter(table_->scorer(), deadline);
  for (std::size_t first = 0; first < guesses.size(); first += block_width) {
    counter.load(guesses.subspan(first, std::min(block_width, guesses.size() - first)), secrets,
                 terms);
    const auto [least, most] =
        counter.find_floors(floors.caps, rule, &floor_by_class[first], &reach_by_class[first]);
    least_floor_ = std::min<Total>(least_floor_, least);
    greatest_reach_ = std::max(greatest_reach_, static_cast<std::size_t>(most));
  }
  const std::uint32_t* class_of = query.classes->class_by_column.data();
  for (std::size_t block = 0; block < query.blocks; ++block) {
    std::int32_t least = impossible;
    for (std::size_t column = block * block_width; column < (block + 1) * block_width; ++column) {
      least = std::min(least, floors_[column] = floor_by_class[class_of[column]]);
      reach_[column] = reach_by_class[class_of[column]];
    }
    least_in_block_[block] = least;
  }
}

template <typename Visit>
void GuessSurvey::for_each_below(Total limit, Visit visit) const {
  assert(limit <= horizon_);
  for (std::size_t block = 0; block < least_in_block_.size(); ++block) {
    if (least_in_block_[block] >= limit) continue;
    // Listed first, since a branch on each floor would often be mispredicted.
    std::array<Column, block_width> below;
    std::size_t count = 0;
    const std::size_t end = std::min((block + 1) * block_width, table_->columns());
    for (auto column = static_cast<Column>(block * block_width); column < end; ++column) {
      below[count] = column;
      count += floors_[column] < limit ? 1U : 0U;
    }
    for (const Column column : std::span(below).first(count)) visit(column, floors_[column]);
  }
}

std::vector<CandidateGuess> GuessSurvey::candidate_guesses(Total limit) const {
  std::vector<CandidateGuess> found;
  for_each_below(limit, [&](Column column, Total floor) {
    // Of two with one floor, the guess with more parts is the likelier to meet it.
    found.push_back({(floor << 16) - reach_[column], table_->guess(column), floor, column});
  });
  return found;
}

std::vector<std::uint32_t> GuessSurvey::histogram(Total limit) const {
  std::vector<std::uint32_t> counts(
      static_cast<std::size_t>(std::max<Total>(limit - least_floor_, 0)));
  for_each_below(limit, [&](Column, Total floor) {
    ++counts[static_cast<std::size_t>(floor - least_floor_)];
  });
  return counts;
}

}  // namespace bulls
