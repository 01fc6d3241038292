#include "cmd/reports/duel.hpp"

#include "cmd/reports/analysis.hpp"
#include "cmd/ui/language.hpp"
#include "core/play/opponent.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// A difference of so few guesses decides nothing.
constexpr double slight = 0.15;

std::string losses_in_words(const Game& game, const Analysis& first, const Analysis& second) {
  const Message own = in_guesses(first.loss().value());
  const std::string other = decimal(second.loss().value(), 2);
  if (game.people() == 1) return tr("Your choices cost {}, and the computer's {}.", own, other);
  return tr("The choices of {} cost {}, and those of {} cost {}.", name_of_side(game, 0), own,
            name_of_side(game, 1), other);
}

std::string luck_in_words(const Game& game, const Analysis& first, const Analysis& second) {
  const double lead = first.luck().value() - second.luck().value();
  if (std::abs(lead) < slight) return tr("Neither side had more luck.");
  if (game.people() > 1) return tr("{} had more luck.", name_of_side(game, lead > 0 ? 0 : 1));
  return lead > 0 ? tr("You had more luck.") : tr("The computer had more luck.");
}

}  // namespace

std::string name_of_side(const Game& game, std::size_t side) {
  if (game.computer_at(side)) return tr("Computer");
  if (game.people() == 1) return tr("You");
  const std::string name = game.side(side).player.text();
  return name.empty() ? tr("Player {}", side + 1) : printable_name(name);
}

std::string duel_outcome_in_words(const Game& game) {
  const State outcome = game.state();
  if (outcome == State::drawn) return tr("The duel is drawn.");
  if (game.people() > 1)
    return tr("{} won the duel.", name_of_side(game, outcome == State::won ? 0 : 1));
  return outcome == State::won ? tr("You won the duel.") : tr("The computer won the duel.");
}

std::string duel_verdict(const Game& game, const Analysis& first, const Analysis& second) {
  if (!first.is_complete() || !second.is_complete()) return too_little_time();
  std::string account =
      losses_in_words(game, first, second) + ' ' + luck_in_words(game, first, second);
  const bool is_played_out = game.has_found_secret() || game.side(1).has_found_secret();
  if (!is_played_out || game.side_to_move() == 1) return account;
  if (game.state() == State::drawn) {
    const bool is_even = std::abs(first.loss().value() - second.loss().value()) < slight;
    return (is_even ? tr("Skill was even.") : tr("Luck made up for the difference in skill.")) +
           ' ' + account;
  }
  const bool is_by_skill =
      game.has_found_secret() ? is_won_by_skill(first, second) : is_won_by_skill(second, first);
  if (!is_by_skill) return tr("Luck decided it.") + ' ' + account;
  const bool had_hints = game.side(game.has_found_secret() ? 0 : 1).hints > 0;
  return (had_hints ? tr("Skill and hints decided it.") : tr("Skill decided it.")) + ' ' + account;
}

std::string duel_score_in_words(const Game& game, const DuelScore& score) {
  if (const std::optional<Opponent> computer = game.computer_at(1))
    return tr("Against the {} computer: {} won, {} drawn, {} lost.",
              word_for(name_in(opponent_names, *computer)), score.won, score.drawn, score.lost);
  return tr("{} has won {}, {} has won {}, and you have drawn {}.", name_of_side(game, 0),
            score.won, name_of_side(game, 1), score.lost, score.drawn);
}

}  // namespace bulls::ui
