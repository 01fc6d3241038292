#include "cmd/session/view.hpp"

#include "cmd/session/ending.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/views/duel_view.hpp"

namespace bulls {

void LineView::play() {
  if (!context_.notice.empty()) console_.tell(context_.notice);
  begin();
  while (!controller_.game().is_over()) {
    const std::optional<std::string> line = next_line();
    if (!line) return;
    const Action action = read_action(*line, controller_.notation(), context_.mark_keys);
    if (std::holds_alternative<action::GiveUp>(action) && console_.is_interactive() &&
        !controller_.game().traits().is_graded_at_end &&
        !ui::is_yes(
            context_.prompt.read(ui::tr("Give up, and see the secret? [y/N] ")).value_or("")))
      continue;
    const bool is_one_too_many = std::holds_alternative<action::Guess>(action) &&
                                 controller_.game().turns.size() == max_turns &&
                                 controller_.game().side_to_move() == 0;
    const Event event = apply(action);
    show(event);
    if (std::holds_alternative<event::Left>(event)) return;
    // No guess can ever be taken again, and a bot would go on trying.
    if (is_one_too_many) throw too_many_turns();
  }
}

Event LineView::apply(const Action& action) {
  if (!controller_.may_take_long(action) || !console_.is_interactive())
    return controller_.apply(action);
  std::atomic<bool> cancelled = false;
  const CancelOnInterrupt on_interrupt(cancelled);
  const ui::Progress progress(console_, [] { return ui::tr("Thinking"); });
  return controller_.apply(action, Deadline().or_when(cancelled));
}

std::optional<std::string> LineView::next_line() try {
  const InterruptMessage interrupt_message(console_.encodable(how_to_resume(controller_)));
  const Game& game = controller_.game();
  const std::string whose =
      is_between_friends(game) ? ui::name_of_side(game, game.side_to_move()) + ", " : "";
  return context_.prompt.read(whose + ui::tr("guess {}> ", controller_.mover().turns.size() + 1));
} catch (const Error& error) {
  // Even a line that is over the limit gets its reply.
  if (error.failure() == Failure::bad_input) show(event::Refused{error.message()});
  throw;
}

}  // namespace bulls
