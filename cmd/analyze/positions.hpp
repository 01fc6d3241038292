#pragma once

// The positions in which many games lost the most, for `analyze --top`.

#include <map>

#include "cmd/analyze/sources.hpp"
#include "cmd/ui/console.hpp"
#include "core/analysis/analysis.hpp"

namespace bulls {

class CostlyPositions {
 public:
  void add(const GameToAnalyze& game, const Analysis& analysis);
  // The costliest first.
  void write(ui::Console& console, std::size_t most) const;

 private:
  // One guess in one position.
  struct Entry {
    GameTerms terms;
    Spelling spelling;
    std::vector<Turn> turns;
    Code guess;
    Code best;
    std::size_t games = 0;
    double loss = 0;
    bool exact = true;
  };

  std::vector<Entry> entries_;  // In the order in which they first came.
  std::map<std::string, std::size_t> places_;
  bool is_all_graded_ = true;
};

}  // namespace bulls
