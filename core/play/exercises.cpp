#include "core/play/exercises.hpp"

#include <algorithm>

#include "core/rules/secret_finder.hpp"
#include "core/support/error.hpp"

namespace bulls {
namespace {

Code secret_that_fits(const Notation& notation, std::span<const Turn> turns,
                      const SecretChoice& choice) {
  const Rules& rules = notation.rules();
  if (!choice.named) {
    return draw_secret(rules, turns, choice.seed);
  }
  const auto objection = Variant{rules, GuessPolicy::candidates}.objection_to(*choice.named, turns);
  if (!objection) return *choice.named;
  const Turn& turn = turns[objection->turn - 1];
  throw bad_input(msg("{} cannot be the secret: {} on turn {} would have had {}, not {}",
                      notation.format(*choice.named), notation.format(turn.guess), objection->turn,
                      notation.in_words(objection->would_have), notation.in_words(turn.answer)));
}

}  // namespace

Game starting_from(Game game, std::span<const Turn> turns, const SecretChoice& secret) {
  if (!turns.empty() && game.rules().is_win(turns.back().answer))
    throw bad_input(msg("this game is already won; --turn N plays it from before turn N"));
  if (turns.size() == max_turns) throw too_many_turns();
  game.secret = secret_that_fits(game.notation(), turns, secret);
  game.given = turns.size();
  game.terms.tries = std::max(game.has_one_try() ? 0 : game.tries(), game.given + 1);
  for (const Turn& turn : turns) game.play(turn.guess, {});
  return game;
}

Game exercise_on(const Game& earlier, std::size_t turn, Mode mode, const SecretChoice& secret) {
  Game game(mode, earlier.terms, {});
  game.spelling = earlier.spelling;
  return starting_from(std::move(game), std::span(earlier.turns).first(turn - 1), secret);
}

Game puzzle_game(const NamedRules& rules, const Puzzle& puzzle) {
  return starting_from({Mode::puzzle, {rules}, {}}, puzzle.clues, {0, puzzle.secret});
}

}  // namespace bulls
