#include "cmd/session/view.hpp"

#include "cmd/session/ending.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"

namespace bulls {

void LineView::play() {
  if (!stage_.notice.empty()) console_.tell(stage_.notice);
  begin();
  while (!controller_.game().is_over()) {
    const std::optional<std::string> line = next_line();
    if (!line) return;
    const Action action = read_action(*line, controller_.notation(), stage_.mark_keys);
    const bool is_one_too_many = std::holds_alternative<action::Guess>(action) &&
                                 controller_.game().turns.size() == max_turns;
    const Event event = apply(action);
    show(event);
    if (std::holds_alternative<event::Left>(event)) return;
    // No guess can ever be taken again, and a bot would go on trying.
    if (is_one_too_many) throw too_many_turns();
  }
}

Event LineView::apply(const Action& action) {
  if (!controller_.takes_thought(action) || !console_.is_interactive())
    return controller_.apply(action);
  std::atomic<bool> cancelled = false;
  const CancelOnInterrupt on_interrupt(cancelled);
  const ui::Progress progress(console_, [] { return ui::tr("Thinking"); });
  return controller_.apply(action, Deadline().or_when(cancelled));
}

std::optional<std::string> LineView::next_line() try {
  const Farewell farewell(console_.encodable(how_to_resume(controller_)));
  return stage_.prompt.read(ui::tr("guess {}> ", controller_.game().turns.size() + 1));
} catch (const Error& error) {
  // Even a line that is over the limit gets its reply.
  if (error.failure() == Failure::bad_input) show(event::Refused{error.message()});
  throw;
}

}  // namespace bulls
