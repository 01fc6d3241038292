// Choosing the positions in which a player has most to learn.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/progress/grade_cache.hpp"

namespace bulls {

struct CostlyMove {
  const Game* game;
  std::size_t turn;  // From 1.
  double loss;
};

// A position is asked for once, however often it came up, and no more after a drill in which it
// got a good move without help.
class DrillPicker {
 public:
  explicit DrillPicker(GradeCache& grades) : grades_(grades) {}

  // Whether it will ask for the grades of a game.
  static bool grades(const Game& game) {
    return game.traits().is_in_statistics ||
           (game.traits().is_graded_at_end && game.hints == 0 && game.has_own_moves());
  }
  // `game` must be finished, and outlive this.
  void add(const Game& game);
  [[nodiscard]] std::vector<CostlyMove> costliest(std::size_t count) const;

 private:
  GradeCache& grades_;
  std::map<std::string, CostlyMove> worst_;  // By position.
  std::set<std::string> mastered_;
};

}  // namespace bulls
