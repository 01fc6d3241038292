#include "core/game/duel.hpp"

namespace bulls {

std::optional<DuelOutcome> duel_outcome_of(const Game& game) {
  if (!game.duel || !game.is_over()) return std::nullopt;
  const bool has_rival_given_up = game.side_to_move() == 1;
  if (has_rival_given_up) return DuelOutcome::won;
  if (game.has_found_secret() != game.duel->rival.has_found_secret())
    return game.has_found_secret() ? DuelOutcome::won : DuelOutcome::lost;
  const bool has_given_up = !game.has_found_secret() && game.tries_left() != 0;
  return has_given_up ? DuelOutcome::lost : DuelOutcome::drawn;
}

Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed) {
  game.mode = Mode::duel;
  game.duel = {opponent, seed, {own_secret, Notebook(game.rules())}};
  return game;
}

}  // namespace bulls
