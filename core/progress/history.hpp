// What a player's finished games come to.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/analysis/statistics.hpp"
#include "core/game/game.hpp"
#include "core/progress/grade_cache.hpp"
#include "core/rules/guess_counts.hpp"

namespace bulls {

// The games of one rules, level and guess policy.
struct PlayerRecord {
  // The one that costly moves have most often, and how many have it.
  [[nodiscard]] std::optional<std::pair<MoveFault, std::size_t>> commonest_fault() const;

  std::string period;  // Empty for all time.
  std::string rules;
  Level level = Level::normal;
  GuessPolicy guess_policy = GuessPolicy::secrets;  // As graded.
  std::size_t games = 0;
  std::size_t hinted = 0;
  GuessCounts wins;

  // The rest is of the games won without help, as only those can be compared.
  std::vector<double> losses;  // In the order of the games.
  Mean loss;
  LossByTurn loss_by_turn;
  std::size_t costly_moves = 0;
  std::array<std::size_t, move_fault_names.size()> faults{};
  bool exact = true;
};

class PlayerHistory {
 public:
  explicit PlayerHistory(GradeCache& grades) : grades_(grades) {}

  // Whether it will ask for the grades of a game.
  static bool grades(const Game& game) {
    return game.traits().is_in_statistics && game.state() == State::won && game.hints == 0;
  }
  // Oldest first. Unfinished games and exercises are passed over.
  void add(const Game& game, const std::string& period = {});
  [[nodiscard]] std::vector<PlayerRecord> forms() const;

 private:
  GradeCache& grades_;
  std::map<std::tuple<std::string, std::string, Level, bool, GuessPolicy>, PlayerRecord> forms_;
};

}  // namespace bulls
