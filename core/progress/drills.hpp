// Choosing the positions in which a player has most to learn.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/progress/grade_book.hpp"

namespace bulls {

struct Lapse {
  const Game* game;
  std::size_t turn;  // From 1.
  double loss;
};

// A position is asked for once, however often it came up, and no more after a drill in which it
// got a good move without help.
class Lapses {
 public:
  explicit Lapses(GradeBook& grades) : grades_(grades) {}

  // Whether it will ask for the grades of a game.
  static bool grades(const Game& game) {
    return !is_exercise(game.mode) ||
           (game.mode == Mode::drill && game.hints == 0 && game.has_own_moves());
  }
  // `game` must be finished, and outlive this.
  void add(const Game& game);
  [[nodiscard]] std::vector<Lapse> costliest(std::size_t count) const;

 private:
  GradeBook& grades_;
  std::map<std::string, Lapse> worst_;  // By position.
  std::set<std::string> mastered_;
};

}  // namespace bulls
