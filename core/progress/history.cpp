#include "core/progress/history.hpp"

#include <algorithm>

namespace bulls {

std::optional<std::pair<MoveFault, std::size_t>> Form::commonest_fault() const {
  const auto* most = std::max_element(faults.begin(), faults.end());
  if (*most == 0) return std::nullopt;
  return std::pair(static_cast<MoveFault>(most - faults.begin()), *most);
}

void PlayerHistory::add(const Game& game) {
  if (!game.is_over() || is_exercise(game.mode)) return;
  Form& form = forms_[{game.rules().name(), game.variant.level, game.is_hard()}];
  form.rules = game.rules().name();
  form.variant = graded_as(game.variant);
  ++form.games;
  if (game.hints > 0) ++form.hinted;
  if (game.state() != State::won) return;
  form.wins.add(game.turns.size());

  const std::optional<Scorecard> card =
      grades(game) ? grades_.scorecard_of(game.variant, game.turns) : std::nullopt;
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

std::vector<Form> PlayerHistory::forms() const {
  std::vector<Form> forms;
  forms.reserve(forms_.size());
  for (const auto& [kind, form] : forms_) forms.push_back(form);
  return forms;
}

}  // namespace bulls
