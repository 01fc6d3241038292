#include "cmd/reports/duel.hpp"

#include "cmd/reports/analysis.hpp"
#include "cmd/ui/language.hpp"
#include "core/play/opponent.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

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
  const auto account_of = [&](std::size_t side, const Analysis& analysis) {
    return tr("{}: choices cost {}, luck {}.", name_of_side(game, side),
              decimal(analysis.loss().value(), 2),
              (analysis.luck().value() >= 0.005 ? "+" : "") + decimal(analysis.luck().value(), 2));
  };
  std::string accounts = account_of(0, first) + ' ' + account_of(1, second);
  const bool is_played_out = game.has_found_secret() || game.side(1).has_found_secret();
  if (!is_played_out || game.side_to_move() == 1) return accounts;
  if (game.state() == State::drawn) {
    constexpr double slight = 0.15;
    const bool is_even = std::abs(first.loss().value() - second.loss().value()) < slight;
    return (is_even ? tr("Skill was even.") : tr("Luck made up for the difference in skill.")) +
           ' ' + accounts;
  }
  const bool is_by_skill =
      game.has_found_secret() ? is_won_by_skill(first, second) : is_won_by_skill(second, first);
  return (is_by_skill ? tr("Skill decided it.") : tr("Luck decided it.")) + ' ' + accounts;
}

}  // namespace bulls::ui
