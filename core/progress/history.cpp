#include "core/progress/history.hpp"

#include <algorithm>

namespace bulls {

std::optional<std::pair<MoveFault, std::size_t>> PlayerRecord::commonest_fault() const {
  const auto* most = std::max_element(faults.begin(), faults.end());
  if (*most == 0) return std::nullopt;
  return std::pair(static_cast<MoveFault>(most - faults.begin()), *most);
}

void PlayerHistory::add(const Game& game, const std::string& period) {
  if (!game.is_over() || !game.traits().is_in_statistics) return;
  const GuessPolicy guess_policy = graded_variant(game.terms).guess_policy;
  // The games that are not hard come first.
  PlayerRecord& form = forms_[{period, game.rules().full_name(), game.terms.level,
                               game.terms.is_hard(), guess_policy}];
  form.period = period;
  form.rules = game.rules().full_name();
  form.level = game.terms.level;
  form.guess_policy = guess_policy;
  ++form.games;
  if (game.hints > 0) ++form.hinted;
  if (game.state() != State::won) return;
  form.wins.add(game.turns.size());

  const std::optional<Scorecard> card = grades(game) ? grades_.scorecard_of(game) : std::nullopt;
  form.exact &= card || !grades(game);
  if (!card) return;
  form.losses.push_back(card->loss());
  form.loss.add(card->loss());
  form.exact &= !card->estimated_in;
  form.loss_by_turn.add_game(card->moves, [](const Scorecard::Entry& move) { return move.loss; });
  for (const Scorecard::Entry& move : card->moves) {
    if (is_costly(move.grade)) ++form.costly_moves;
    for (const MoveFault fault : move.faults) ++form.faults.at(static_cast<std::size_t>(fault));
  }
}

std::vector<PlayerRecord> PlayerHistory::forms() const {
  std::vector<PlayerRecord> forms;
  forms.reserve(forms_.size());
  for (const auto& [kind, form] : forms_) forms.push_back(form);
  return forms;
}

}  // namespace bulls
