#pragma once

#include <vector>

#include "core/solver/search/answer_table.hpp"
#include "core/solver/search/costs.hpp"
#include "core/support/scratch.hpp"

namespace bulls {

// A guess that the bounds so far have not ruled out.
struct CandidateGuess {
  Total estimate;  // From its floor, until there is reason to find a better one.
  Code guess;
  Total floor;
  Column column;

  // The more promising first, so that the first total found is nearly the best.
  friend bool operator<(const CandidateGuess& a, const CandidateGuess& b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.guess < b.guess;
  }
};

// A lower bound for each guess in one set, at first from the sizes of its parts.
class GuessSurvey {
 public:
  struct Query {
    Subset set;
    std::size_t reach;  // The floors hold if no guess has more in `set`.
    GuessesLeft left;
    Total horizon;                          // No bound need be higher.
    std::size_t blocks;                     // Of the set's table.
    const GuessClasses* classes = nullptr;  // If it has them, all the blocks are surveyed.
  };
  GuessSurvey(const Query& query, const Costs& costs, Deadline deadline);

  [[nodiscard]] Total horizon() const { return horizon_; }
  [[nodiscard]] Total least_floor() const { return least_floor_; }
  // No guess reaches further. For a guess that is beyond the horizon it may be too high.
  [[nodiscard]] std::span<const std::uint16_t> reach_by_column() const { return reach_; }
  [[nodiscard]] std::size_t greatest_reach() const { return greatest_reach_; }

  // Those that split the set, in the table's order.
  [[nodiscard]] std::vector<CandidateGuess> candidate_guesses(Total limit) const;
  // How many guesses have each floor, from the least to before `limit`.
  [[nodiscard]] std::vector<std::uint32_t> histogram(Total limit) const;

  // Threads may do so at once, each for its own guesses.
  void raise(Column column, Total bound) {
    floors_[column] = static_cast<std::int32_t>(std::min(bound, impossible));
  }

 private:
  void survey_classes(const Query& query, const GuessFloors& floors, const FloorRule& rule,
                      Deadline deadline);
  template <typename Visit>
  void for_each_below(Total limit, Visit visit) const;

  const AnswerTable* table_;
  Total horizon_;
  Total least_floor_;
  std::size_t greatest_reach_ = 0;
  Scratch<std::int32_t> floors_;
  std::vector<std::int32_t> least_in_block_;
  Scratch<std::uint16_t> reach_;
};

}  // namespace bulls
