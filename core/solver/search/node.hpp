#pragma once

#include <memory>
#include <optional>

#include "core/solver/search/reach_scan.hpp"
#include "core/solver/search/survey.hpp"
#include "core/solver/search/transposition_table.hpp"

namespace bulls {

struct BestGuess {
  Code guess;
  Total total;
};

// A set of secrets in the search, with all that has been found out about it.
struct Node {
  // No guess has more than `greatest_reach` in the set.
  Node(Subset secrets, GuessesLeft guesses, std::size_t greatest_reach, Total lower_bound)
      : set(secrets), left(guesses), reach(greatest_reach), bound{lower_bound} {}

  Subset set;
  GuessesLeft left;
  ReachScan reach;
  Bound bound;
  std::uint32_t depth = 0;              // Guesses since the start of the search.
  bool is_scan_finished = false;        // Its reach has nothing more to add to its bound.
  std::optional<TranspositionKey> key;  // It has one once it has been looked up.
  std::unique_ptr<AnswerTable> table;   // If `set` has moved to one of its own.
  std::unique_ptr<GuessSurvey> survey;
};

}  // namespace bulls
