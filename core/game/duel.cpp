#include "core/game/duel.hpp"

#include "core/rules/secret_finder.hpp"

namespace bulls {

Game duel_from(Game game, Opponent opponent, Code own_secret, std::uint64_t seed) {
  game.mode = Mode::duel;
  game.duel = {opponent, seed, {own_secret, Notebook(game.rules())}};
  return game;
}

GameTerms with_limits_of_duel(GameTerms terms, const Game& game, std::size_t side) {
  // Whoever has one secret left will name it on their next turn. The second side always finishes
  // the round, so it has one try more than the first would.
  const Side& other = game.side(1 - side);
  const std::optional<std::size_t> certain =
      turns_until_certain(game.rules(), other.turns, Deadline::in(2));
  if (side == 0) {
    const bool has_come = certain && (!game.is_over() || *certain < game.turns.size());
    terms.last_try_from = has_come ? std::optional(*certain + 1) : std::nullopt;
  } else {
    terms.two_tries_from = certain;
    terms.last_try_from = game.has_found_secret() ? std::optional(game.turns.size()) : std::nullopt;
  }
  return terms;
}

State result_of_duel(const Game& game, std::size_t side) {
  const auto won_by = [&](std::size_t winner) { return winner == side ? State::won : State::lost; };
  const bool has_rival_given_up = game.side_to_move() == 1;
  if (has_rival_given_up) return won_by(0);
  if (game.has_found_secret() != game.side(1).has_found_secret())
    return won_by(game.has_found_secret() ? 0 : 1);
  const bool has_given_up = !game.has_found_secret() && game.tries_left() != 0;
  return has_given_up ? won_by(1) : State::drawn;
}

DuelScore score_between_sides_of(const Game& game, std::span<const Game> duels) {
  DuelScore score;
  for (const Game& other : duels) {
    if (other.computer_at(1) != game.computer_at(1)) continue;
    const auto has_first_at = [&](std::size_t side) {
      return other.side(side).player == game.side(0).player &&
             other.side(1 - side).player == game.side(1).player;
    };
    if (game.computer_at(1) || has_first_at(0)) {
      score.add(other.state(0));
    } else if (has_first_at(1)) {
      score.add(other.state(1));
    }
  }
  return score;
}

}  // namespace bulls
