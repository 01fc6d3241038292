#pragma once

#include "core/solver/search/multiset_table.hpp"
#include "core/solver/search/node.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

// What is known of the reach of a guess's classes, and so of the parts within them.
struct ClassCeilings {
  // These hold for any guess of this length, in a set of so much reach.
  ClassCeilings(std::size_t length, std::size_t reach_of_set);

  ByCount<std::uint8_t> reach;
  // If the classes have been scanned: for each in turn, a ceiling for each own column of the table.
  const std::uint8_t* by_own_column = nullptr;
};

// Surveys a set by multisets. It first bounds all the guesses of each multiset at once, and counts
// their parts only when, and only as far as, that bound lies below the horizon.
class MultisetSurvey final : public Survey {
 public:
  struct Query {
    const MultisetTable& table;
    std::size_t reach;  // No guess has more in the set.
    GuessesLeft left;
    // No guess of a column has more reach, and a column with 0 is left out.
    std::span<const std::uint8_t> ceilings;
    // Whether any one of the best guesses will do. It may then drop guesses by symmetry without
    // regard to which is the lowest, and takes the time to scan classes.
    bool takes_any_best;
  };
  MultisetSurvey(const Query& query, const SearchContext& context);

  void widen(Total horizon) override { read(horizon, false); }
  // If only the least bound is wanted, it stops once no unread guess can have a lower one.
  void read(Total horizon, bool wants_only_least);
  // One with the least bound among those read, if that is below `limit`.
  [[nodiscard]] std::optional<BoundedGuess> least_guess(Total limit) const;
  [[nodiscard]] const ClassCeilings& ceilings_of(std::uint32_t column) const {
    return groups_[column / most_arrangements].classes;
  }

  [[nodiscard]] bool is_distinct() const override { return query_.takes_any_best; }
  std::vector<BoundedGuess> guesses_below(Total limit) override;
  [[nodiscard]] std::size_t guesses_with_bound(Total lower_bound) const override;
  void raise(std::uint32_t column, Total bound) override {
    weights_[groups_[column / most_arrangements].first + column % most_arrangements] =
        bound < impossible ? std::min<Weight>(weight_of(bound), barred_weight - 1) : barred_weight;
  }

 private:
  // The guesses of a multiset whose counting has begun.
  struct Group {
    std::uint32_t column;  // In the table.
    std::uint32_t first;   // Where the weights of its guesses lie. Their reach follows.
    std::uint32_t width;
    std::uint8_t classes_left;
    Weight least;  // It is `barred_weight` until all the classes are counted.
    ClassCeilings classes;
  };
  static constexpr std::uint32_t most_arrangements = 1024;  // Those of six symbols, rounded up.
  static constexpr std::uint32_t no_group = 0xFFFFFFFF;

  [[nodiscard]] Total bound_of(Weight weight) const {
    return weight == barred_weight ? impossible : base_ + weight;
  }
  // The guesses below `bound` are among those below this weight, and are all of them if it fits.
  [[nodiscard]] Weight weight_of(Total bound) const {
    return static_cast<Weight>(std::clamp<Total>(bound - base_, 0, barred_weight));
  }
  ByCount<ClassRule> rules_for(const ClassCeilings& classes);
  void count(std::uint32_t column, Weight enough);
  // Returns the least weight that a guess of the group can have.
  Weight count_group(Group& group, const ByCount<ClassRule>& rules, Weight enough, bool from_start);
  [[nodiscard]] BoundedGuess guess_at(const Group& group, Code guess, std::uint32_t place) const;
  void list_below(const Group& group, Weight limit, std::vector<BoundedGuess>& guesses) const;
  void scan_classes(Group& group);

  Query query_;
  const SearchContext& context_;
  const MultisetKernels& kernels_;
  std::optional<Symmetry> symmetry_;
  Total base_;  // The bound of a guess that weighs nothing.
  ByCount<ClassRule> rules_;
  std::array<std::optional<ClassRule>, most_reach_in(longest_by_multiset + 1) + 1> rule_by_reach_;

  // By column of the table.
  AlignedScratch<Weight> even_weights_;
  AlignedScratch<Weight> unread_;  // The least weight of its guesses, or barred once they are read.
  Scratch<std::uint32_t> group_by_column_;

  std::vector<Group> groups_;

  AlignedScratch<Weight> weights_;

  std::vector<AlignedScratch<std::uint8_t>> class_ceilings_;
};

}  // namespace bulls
