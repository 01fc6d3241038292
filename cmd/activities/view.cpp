#include "cmd/activities/view.hpp"

#include "cmd/activities/game_messages.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/reports/duel.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

std::string panel_title(const Game& game) {
  if (game.daily_number) return ui::short_title_of(daily_of(game));
  const bool is_plain_practice = game.traits().can_be_passed_on && !game.evil;
  if (is_plain_practice && game.notation().uses_pegs()) return "Mastermind";
  if (is_plain_practice && game.terms.is_wordle()) return "Wordle";
  return game.evil ? tr("Evil secret") : ui::translate(title_of(game));
}

live::SideScene side_scene_of(Controller& controller, std::size_t number) {
  const Game& whole = controller.game();
  const Game game = whole.seen_by(number);
  const std::span<const SecretCount> counts = controller.counts(number);
  live::SideScene side{
      .title = whole.sides() > 1 ? ui::name_of_side(whole, number) : panel_title(game),
      .turns = game.turns,
      .counts = {counts.begin(), counts.end()}};
  const std::optional<Opponent> computer = whole.computer_at(number);
  // Whoever plays against the computer has chosen the secret that it seeks.
  if (game.is_over() || computer) side.secret = game.secret;
  if (game.tries_left()) side.tries = game.tries();
  if (computer) side.corner = ui::word_for(name_in(opponent_names, *computer));
  // The level is the same for all, so only the first side shows it.
  if (number > 0) return side;
  side.corner = ui::level_of(game.terms.level, game.terms.guess_policy);
  if (game.hints > 0) side.corner += ", " + ui::tr_n("{} hint", "{} hints", game.hints);
  side.is_corner_a_switch = game.turns.empty() && !game.is_over() &&
                            !(game.challenge_terms.is_hard() && game.challenge_terms.no_easy);
  return side;
}

}  // namespace

live::BoardScene board_scene_of(const ViewContext& context) {
  Controller& controller = context.controller;
  const Game& game = controller.game();
  live::BoardScene scene{.notation = controller.notation(),
                         .sides = {},
                         .answer_kind = game.terms.answer_kind(),
                         .active_side = game.side_to_move(),
                         .notebook = controller.mover().notebook};
  for (std::size_t side = 0; side < game.sides(); ++side)
    scene.sides.push_back(side_scene_of(controller, side));
  if (context.guidance == Guidance::tutorial) scene.sides[0].title = tr("Guided game");
  scene.hint = controller.hint();
  scene.way_out = context.way_out;
  return scene;
}

void LineView::play() {
  if (!context_.notice.empty()) console_.print_to_stderr(context_.notice);
  begin();
  while (!controller_.game().is_over()) {
    const std::optional<std::string> line = next_line();
    if (!line) return;
    const Action action = read_action(*line, controller_.notation(), context_.mark_keys);
    if (std::holds_alternative<action::GiveUp>(action) && console_.is_interactive() &&
        !controller_.game().traits().is_graded_at_end &&
        !ui::is_yes(context_.prompt.read(tr("Give up, and see the secret? [y/N] ")).value_or("")))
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
  const ui::Progress progress(console_, [] { return tr("Thinking"); });
  return controller_.apply(action, Deadline().or_when(cancelled));
}

std::optional<std::string> LineView::next_line() try {
  const InterruptMessage interrupt_message(console_.encodable(how_to_resume(controller_)));
  const Game& game = controller_.game();
  const std::string whose =
      game.people() > 1 ? ui::name_of_side(game, game.side_to_move()) + ", " : "";
  return context_.prompt.read(whose + tr("guess {}> ", controller_.mover().turns.size() + 1));
} catch (const Error& error) {
  // Even a line that is over the limit gets its reply.
  if (error.failure() == Failure::bad_input) show(event::Refused{error.message()});
  throw;
}

}  // namespace bulls
