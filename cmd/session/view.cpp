#include "cmd/session/view.hpp"

namespace bulls {

Message outcome_of(const Scene& scene) {
  const Game& game = scene.game;
  const std::string secret = scene.notation.format(game.secret);
  if (game.state() == State::won) {
    return msg_n("You won in {} guess. The secret was {}.",
                 "You won in {} guesses. The secret was {}.", game.turns.size(), secret);
  }
  return game.tries_left() == 0 ? msg("You lost: no tries are left. The secret was {}.", secret)
                                : msg("You lost: you gave up. The secret was {}.", secret);
}

}  // namespace bulls
