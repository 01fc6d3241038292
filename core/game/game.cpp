#include "core/game/game.hpp"

#include <algorithm>

#include "core/game/daily.hpp"
#include "core/game/duel.hpp"

namespace bulls {

GameTerms in_force(GameTerms terms, Mode mode) {
  if (traits_of(mode).has_one_try) terms.tries.reset();
  return terms;
}

Game::Game(Mode game_mode, const GameTerms& game_terms, Code game_secret)
    : Side{game_secret, Notebook(game_terms.rules)}, mode(game_mode), terms(game_terms) {
  if (!terms.tries) terms.tries = rules().default_tries();
  terms.last_try_from = terms.two_tries_from = std::nullopt;  // They belong to another game.
}

GameTerms Game::terms_in_force(std::size_t side) const {
  GameTerms heeded = in_force(terms, mode);
  heeded.last_try_from = last_try_from;
  return duel ? with_limits_of_duel(heeded, *this, side) : heeded;
}

State Game::state(std::size_t side) const {
  if (!finished) return State::playing;
  if (duel) return result_of_duel(*this, side);
  return !turns.empty() && rules().is_win(turns.back().answer) ? State::won : State::lost;
}

std::optional<std::size_t> Game::tries_left() const {
  if (terms.level == Level::easy && !has_one_try()) return std::nullopt;
  return tries() - turns.size();
}

bool Game::has_own_notes() const {
  Notebook untouched(rules());
  for (const Turn& turn : turns) untouched.learn(turn);
  return notebook != untouched;
}

std::optional<Opponent> Game::computer_at(std::size_t number) const {
  if (number != 1 || !duel || duel->opponent == Opponent::friend_here) return std::nullopt;
  return duel->opponent;
}

Game Game::seen_by(std::size_t number) const {
  Game alone = *this;
  if (number > 0) static_cast<Side&>(alone) = side(number);
  alone.duel.reset();
  return alone;
}

Day Game::date() const {
  if (daily_number) return day_of_number(*daily_number);
  // This is how an import stores a date that came with no time, which no time zone may move.
  const bool has_no_time = finished == started && started == day_of(started);
  return day_of(has_no_time ? started : local_time_of(started));
}

std::optional<std::size_t> Side::turn_of(Code guess) const {
  for (std::size_t i = 0; i < turns.size(); ++i) {
    if (turns[i].guess == guess) return i + 1;
  }
  return std::nullopt;
}

void Game::choose_level(std::optional<Level> wanted, std::optional<StatedPolicy> policy) {
  if (finished) throw bad_input(msg("the level cannot change once the game is over"));
  if (!turns.empty()) throw bad_input(msg("the level cannot change after the first guess"));
  const bool wants_hard = policy && policy->is_hard();
  if (wants_hard && terms.guess_policy == GuessPolicy::any)
    throw bad_input(msg("a game with free guesses cannot be hard"));
  if (wanted == Level::easy) require_easy_allowed();
  if (policy && !wants_hard && challenge_terms.is_hard() && terms.level == Level::normal &&
      terms.guess_policy == challenge_terms.guess_policy)
    throw bad_input(msg("the terms of this challenge require hard mode"));
  terms.level = wanted.value_or(terms.level);
  if (policy && terms.guess_policy != GuessPolicy::any)
    terms.guess_policy =
        std::min(terms.with({.guess_policy = policy}).guess_policy, challenge_terms.guess_policy);
}

void Game::require_easy_allowed() const {
  if (challenge_terms.no_easy) throw bad_input(msg("the terms of this challenge forbid easy mode"));
}

void Game::require_hints_allowed() const {
  if (challenge_terms.no_hints) throw bad_input(msg("the terms of this challenge forbid hints"));
}

bool Game::keeps_challenge_terms() const {
  return (!challenge_terms.is_hard() || terms.guess_policy <= challenge_terms.guess_policy) &&
         (!challenge_terms.no_easy || terms.level == Level::normal) &&
         (!challenge_terms.no_hints || hints == 0);
}

void Game::play(Code guess, Instant now) {
  if (finished) throw bad_input(msg("the game was already over after turn {}", turns.size()));
  if (side(side_to_move()).turns.size() == max_turns) throw too_many_turns();
  Side& mover = side(side_to_move());
  mover.turns.push_back(terms.variant().turn(mover.secret, guess));
  mover.notebook.learn(mover.turns.back());
  // Both sides of a duel get the same number of guesses, so it ends only with a round.
  if (side_to_move() == 0 && (has_found_secret() || mover.has_found_secret() || tries_left() == 0))
    finish(now);
}

void Game::give_up(Instant now) {
  if (!finished) finish(now);
}

void Game::finish(Instant now) {
  // A clock that was set back must not end a game before it began.
  finished = std::max(now, started);
}

void Game::change_list(const NamedRules& other) {
  const Notation before = notation();
  terms = terms.with({other});
  const Notation after = notation();
  secret = after.parse_secret(before.format(secret));
  notebook = Notebook(other);
  for (Turn& turn : turns) turn.guess = after.parse_guess(before.format(turn.guess));
}

}  // namespace bulls
