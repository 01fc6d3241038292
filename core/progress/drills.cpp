#include "core/progress/drills.hpp"

#include <algorithm>

namespace bulls {
namespace {

// The order of the turns, and any repeats, make no difference to a position.
std::string position_before(const Game& game, std::size_t turn) {
  std::vector<Turn> turns;
  const std::span<const Turn> earlier = std::span(game.turns).first(turn - 1);
  for (const std::size_t place : first_occurrences(earlier)) turns.push_back(earlier[place]);
  std::sort(turns.begin(), turns.end(),
            [](const Turn& a, const Turn& b) { return a.guess < b.guess; });
  return name_of_position(graded_variant(game.terms), turns);
}

}  // namespace

void DrillPicker::add(const Game& game) {
  if (!grades(game)) return;
  const std::optional<Scorecard> card = grades_.scorecard_of(game);
  if (!card) return;
  if (game.traits().is_graded_at_end) {
    if (!is_costly(card->moves.back().grade))
      mastered_.insert(position_before(game, game.turns.size()));
    return;
  }
  // Later moves of a very long game are idle repeats, and naming each position would be slow.
  constexpr std::size_t most_turns = 100;
  for (std::size_t turn = 1; turn <= std::min(most_turns, card->moves.size()); ++turn) {
    const Scorecard::Entry& move = card->moves[turn - 1];
    // A drill has no limit on tries, so it cannot teach what was wrong only for want of them.
    if (!is_costly(move.grade) || std::ranges::count(move.faults, MoveFault::too_slow) > 0)
      continue;
    const CostlyMove lapse{&game, turn, move.loss};
    CostlyMove& worst = worst_.try_emplace(position_before(game, turn), lapse).first->second;
    if (lapse.loss > worst.loss) worst = lapse;
  }
}

std::vector<CostlyMove> DrillPicker::costliest(std::size_t count) const {
  std::vector<CostlyMove> lapses;
  for (const auto& [position, lapse] : worst_)
    if (!mastered_.contains(position)) lapses.push_back(lapse);
  std::stable_sort(lapses.begin(), lapses.end(),
                   [](const CostlyMove& a, const CostlyMove& b) { return a.loss > b.loss; });
  lapses.resize(std::min(count, lapses.size()));
  return lapses;
}

}  // namespace bulls
