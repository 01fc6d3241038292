#include "cmd/session/view.hpp"

#include "cmd/system/environment.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "cmd/ui/progress.hpp"

namespace bulls {

void LineView::play() {
  begin();
  while (!controller_.game().is_over()) {
    const std::optional<std::string> line = next_line();
    if (!line) return;
    const Action action = read_action(*line, controller_.notation(), stage_.mark_keys);
    const bool is_one_too_many = std::holds_alternative<action::Guess>(action) &&
                                 controller_.game().turns.size() == max_turns;
    std::optional<ui::Progress> progress;
    if (std::holds_alternative<action::AskHint>(action))
      progress.emplace(console_, [] { return ui::tr("Thinking"); });
    const Event event = controller_.apply(action);
    progress.reset();
    show(event);
    if (std::holds_alternative<event::Left>(event)) return;
    // No guess can ever be taken again, and a bot would go on trying.
    if (is_one_too_many) throw too_many_turns();
  }
}

std::optional<std::string> LineView::next_line() try {
  const Farewell farewell(console_.encodable(how_to_resume(controller_)));
  return stage_.prompt.read(ui::tr("guess {}> ", controller_.game().turns.size() + 1));
} catch (const Error& error) {
  // Even a line that is over the limit gets its reply.
  if (error.failure() == Failure::bad_input) show(event::Refused{error.message()});
  throw;
}

Message outcome_of(const ui::Console& console, const Game& game) {
  const std::string secret = ui::code_for_people(console, game.notation(), game.secret);
  if (game.state() == State::won) {
    return msg_n("You won in {} guess. The secret was {}.",
                 "You won in {} guesses. The secret was {}.", game.turns.size(), secret);
  }
  return game.tries_left() == 0 ? msg("You lost: no tries are left. The secret was {}.", secret)
                                : msg("You lost: you gave up. The secret was {}.", secret);
}

std::string how_to_resume(const Controller& controller) {
  const Game& game = controller.game();
  if (!controller.is_saved()) return ui::tr("The game is unfinished, and was not saved.");
  const std::string command = game.mode == Mode::daily && game.date() == day_of(now())
                                  ? "bulls daily"
                                  : "bulls play --resume " + game.id.substr(0, 8);
  return ui::tr("The game is unfinished and saved; '{}' resumes it.", command);
}

}  // namespace bulls
