#include "cmd/session/view.hpp"

#include <array>

namespace bulls {

std::span<const GameCommand> game_commands() {
  static constexpr std::array<GameCommand, 11> all{{
      {":left", ":left", translatable("Count the secrets that are still possible.")},
      {":hint", ":hint", translatable("Ask the solver for its guess. Hints are recorded.")},
      {":mark", ":mark 58",
       translatable("Cycle each symbol: unmarked, absent, present. Shift+digits does the same.")},
      {":cell", ":cell 2 5",
       translatable("Cycle symbol 5 at position 2: empty, ? (maybe), x (no).")},
      {":notes", ":notes", translatable("Show the notebook.")},
      {":board", ":board", translatable("Show every turn.")},
      {":easy", ":easy", translatable("Colours and unlimited tries. Before the first guess only.")},
      {":normal", ":normal", translatable("Bulls and cows only. Before the first guess only.")},
      {":giveup", ":giveup", translatable("Lose the game, and see the secret.")},
      {":quit", ":quit", translatable("Leave the game, to resume it later.")},
      {":help", ":help", translatable("Show help.")},
  }};
  return all;
}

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
