#pragma once

#include "core/solver/search/answer_table.hpp"
#include "core/solver/search/lower_bounds.hpp"
#include "core/solver/search/survey.hpp"
#include "core/support/scratch.hpp"

namespace bulls {

// Surveys a set by reading the blocks of its answer table in order.
class TableSurvey final : public Survey {
 public:
  struct Query {
    Subset set;
    std::size_t reach;  // The lower bounds hold if no guess has more in `set`.
    GuessesLeft left;
    Total horizon;
    std::size_t blocks = set.table->blocks();  // Only the guesses in so many are looked at.
  };
  TableSurvey(const Query& query, const Costs& costs, Deadline deadline);

  // No guess reaches further. For a guess that is beyond the horizon it may be too high.
  [[nodiscard]] std::span<const std::uint16_t> reach_by_column() const { return reach_; }
  [[nodiscard]] std::size_t greatest_reach() const { return greatest_reach_; }

  std::vector<BoundedGuess> guesses_below(Total limit) override;
  [[nodiscard]] std::size_t guesses_with_bound(Total lower_bound) const override;
  void raise(Column column, Total bound) override {
    bounds_[column] = static_cast<std::int32_t>(std::min(bound, impossible));
  }

 private:
  void note_bounds(std::size_t block, PartCounter& counter, const GuessBoundFormula& formula);

  const AnswerTable& table_;
  std::size_t greatest_reach_ = 0;
  Scratch<std::int32_t> bounds_;
  Scratch<std::uint16_t> reach_;
  // No lower bound in the block is lower. It is at or above the horizon if the block is unread.
  std::vector<std::int32_t> least_in_block_;
};

}  // namespace bulls
