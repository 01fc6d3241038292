#include "core/game/duel.hpp"

namespace bulls {

Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed) {
  game.mode = Mode::duel;
  game.duel = {opponent, seed, {own_secret, Notebook(game.rules())}};
  return game;
}

}  // namespace bulls
