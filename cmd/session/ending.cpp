#include "cmd/session/ending.hpp"

#include <unistd.h>

#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/analysis_view.hpp"
#include "cmd/views/argument_view.hpp"
#include "cmd/views/duel_view.hpp"
#include "cmd/views/explanation_view.hpp"
#include "cmd/views/facts_view.hpp"
#include "cmd/views/pegs.hpp"
#include "core/coach/worked_answer.hpp"
#include "core/game/result_code.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

void tell_analysis(const ViewContext& context, const ui::Text& outcome) {
  ui::Console& console = context.console;
  const Game& game = context.controller.game();
  if (!game.has_own_moves()) return;
  const std::optional<Analysis> analysis = context.controller.analysis();
  console.say("");
  if (!analysis) return console.say_wrapped(how_to_grade(context.controller));
  ui::show_analysis(console, context.controller.notation(), *analysis);
  if (context.guidance == Guidance::tutorial)
    console.say_wrapped(
        tr("The lessons chose their guesses to be easy to reason about, not to be the best."));

  const std::optional<std::size_t> turn = turn_to_retry(context.controller);
  if (turn && context.controller.is_saved() && !context.offers_retry)
    console.say_wrapped(tr("'{}' lets you try turn {} again.",
                           ui::for_this_player("bulls play --retry " + game.id.substr(0, 8)),
                           *turn));
  // A long analysis pushes it off the screen.
  constexpr std::size_t rows_beside_moves = 17;
  if (game.turns.size() + rows_beside_moves > terminal_size(STDOUT_FILENO).rows) {
    console.say("");
    console.say_wrapped(outcome);
  }
}

ui::Look look_of_outcome(const Game& game) {
  // Between friends, one reader's loss is the other's win.
  if (game.state() == State::drawn || is_between_friends(game)) return ui::looks::bold;
  return game.state() == State::won ? ui::looks::green : ui::looks::red;
}

void tell_grades_of_duel(const ViewContext& context) {
  const Game& game = context.controller.game();
  const std::array analyses{context.controller.analysis(0), context.controller.analysis(1)};
  for (const std::size_t side : {0U, 1U}) {
    const std::optional<Analysis>& analysis = analyses.at(side);
    if (!analysis) return;
    const std::string name = ui::name_of_side(game, side);
    const bool is_reader = side == 0 && !is_between_friends(game);
    context.console.say(ui::Lines{"", ui::bold(name)});
    ui::show_analysis(context.console, context.controller.notation(), *analysis,
                      is_reader ? std::nullopt : std::optional(name));
  }
  context.console.say("");
  context.console.say_wrapped(ui::duel_verdict(game, analyses[0].value(), analyses[1].value()));
}

}  // namespace

ui::Text outcome_of(const ui::Console& console, const Game& game) {
  const ui::Text secret = ui::styled_code(console, game.notation(), game.secret);
  if (game.duel)
    return tr("{} The secrets were {} and {}.", ui::duel_outcome_in_words(game), secret,
              ui::styled_code(console, game.notation(), game.duel->rival.secret));
  if (game.mode == Mode::puzzle) {
    return game.state() == State::won ? tr("Solved! The secret was {}.", secret)
                                      : tr("Not solved. The secret was {}.", secret);
  }
  if (game.state() == State::won) {
    return ui::tr_n("You won in {} guess. The secret was {}.",
                    "You won in {} guesses. The secret was {}.", game.turns.size(), secret);
  }
  return game.tries_left() == 0 ? tr("You lost: no tries are left. The secret was {}.", secret)
                                : tr("You lost: you gave up. The secret was {}.", secret);
}

ui::Lines worked_answer_to(const Game& puzzle) {
  const Rules& rules = puzzle.rules();
  const std::span<const Turn> clues = std::span(puzzle.turns).first(puzzle.given);
  const Notation notation = puzzle.notation();
  const std::vector<std::string> sentences =
      ui::ArgumentWriter{notation, clues, ui::Numbered::clues}.sentences(
          worked_answer(SecretIndex(rules), Position(rules, {clues.begin(), clues.end()})));
  return {sentences.begin(), sentences.end()};
}

void tell_ending(const ViewContext& context) {
  ui::Console& console = context.console;
  const Game& game = context.controller.game();
  if (game.traits().is_graded_at_end) {
    if (!game.has_own_moves()) return;
    return console.say(ui::explanation_page(console, context.controller.notation(),
                                            context.controller.explanation_of(0, game.turns.size()),
                                            console.width()));
  }
  const ui::Text outcome = ui::styled(look_of_outcome(game), outcome_of(console, game));
  if (game.mode == Mode::puzzle) {
    for (const ui::Text& sentence : worked_answer_to(game)) console.say_wrapped(sentence);
    console.say("");
    return console.say_wrapped(outcome);
  }
  console.say_wrapped(outcome);
  console.flush();
  if (game.duel) return tell_grades_of_duel(context);
  tell_analysis(context, outcome);
  tell_result_code(console, game);
}

void tell_result_code(ui::Console& console, const Game& game) {
  if (game.mode != Mode::challenge) return;
  console.say("");
  console.say_wrapped(tr("Send this result code back; 'bulls analyze CODE' shows your game:"));
  console.say(ui::bold(result_code(game)));
  if (game.is_unsigned())
    console.say_wrapped(tr(
        "To put your name in it: {}",
        ui::for_this_player("bulls challenge play " + game.challenge) + " --rename " + tr("NAME")));
}

void require_free_name(const Store& store, const Game& game, const PersonName& name) {
  const std::optional<SavedGame> other = store.game_on(game.challenge, name);
  if (other && other->game.id != game.id)
    throw bad_input(
        msg("{} already has a game on this challenge; choose another name", quote(name.text())));
}

std::optional<std::size_t> turn_to_retry(Controller& controller) {
  if (!controller.game().is_over() || controller.game().has_one_try()) return std::nullopt;
  const std::optional<Analysis> analysis = controller.analysis();
  const std::optional<std::size_t> turn = analysis ? analysis->costliest_turn() : std::nullopt;
  return turn && analysis->moves[*turn - 1].has_better() ? turn : std::nullopt;
}

std::string how_to_grade(const Controller& controller) {
  if (!controller.is_saved()) return tr("The game was not graded or saved.");
  return tr("'bulls analyze --game {}' grades your moves.", controller.game().id.substr(0, 8));
}

std::string how_to_resume(const Controller& controller) {
  const Game& game = controller.game();
  if (!controller.is_saved()) return ui::tr("The game is unfinished, and was not saved.");
  const std::string command = game.mode == Mode::daily && game.date() == day_of(now())
                                  ? "bulls daily"
                                  : "bulls play --resume " + game.id.substr(0, 8);
  return ui::tr("The game is unfinished and saved; '{}' resumes it.", ui::for_this_player(command));
}

}  // namespace bulls
