#include "cmd/session/ending.hpp"

#include <unistd.h>

#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/explanation_view.hpp"
#include "cmd/ui/facts_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/game/result_code.hpp"

namespace bulls {
namespace {

using ui::Style;
using ui::tr;

void tell_analysis(const Stage& stage, const std::string& outcome) {
  ui::Console& console = stage.console;
  const Game& game = stage.controller.game();
  if (!game.has_own_moves()) return;
  const std::optional<Analysis> analysis = stage.controller.analysis();
  console.say("");
  if (!analysis) return console.say_wrapped(tr("'bulls analyze' grades your moves."));
  ui::show_analysis(console, stage.controller.notation(), *analysis);
  if (stage.guidance == Guidance::tutorial)
    console.say_wrapped(
        tr("The lessons chose their guesses to be easy to reason about, not to be the best."));

  const std::optional<std::size_t> turn = turn_to_retry(stage.controller);
  if (turn && stage.controller.is_saved() && !stage.offers_retry)
    console.say_wrapped(tr("'{}' lets you try turn {} again.",
                           "bulls play --retry " + game.id.substr(0, 8), *turn));
  // A long analysis pushes it off the screen.
  constexpr std::size_t rows_beside_moves = 17;
  if (game.turns.size() + rows_beside_moves > terminal_size(STDOUT_FILENO).rows) {
    console.say("");
    console.say_wrapped(outcome);
  }
}

}  // namespace

Message outcome_of(const ui::Console& console, const Game& game) {
  const std::string secret = ui::code_for_people(console, game.notation(), game.secret);
  if (game.mode == Mode::puzzle) {
    return game.state() == State::won ? msg("Solved! The secret was {}.", secret)
                                      : msg("Not solved. The secret was {}.", secret);
  }
  if (game.state() == State::won) {
    return msg_n("You won in {} guess. The secret was {}.",
                 "You won in {} guesses. The secret was {}.", game.turns.size(), secret);
  }
  return game.tries_left() == 0 ? msg("You lost: no tries are left. The secret was {}.", secret)
                                : msg("You lost: you gave up. The secret was {}.", secret);
}

ui::Lines worked_answer_to(const Game& puzzle) {
  const Rules& rules = puzzle.variant.rules;
  const std::span<const Turn> clues = std::span(puzzle.turns).first(puzzle.given);
  return ui::steps_in_words(
      puzzle.notation(), deduce(SecretIndex(rules), Position(rules, {clues.begin(), clues.end()})),
      ui::Numbered::clues);
}

void tell_ending(const Stage& stage) {
  ui::Console& console = stage.console;
  const Game& game = stage.controller.game();
  if (game.mode == Mode::drill) {
    if (!game.has_own_moves()) return;
    return console.say(ui::explanation_page(console, stage.controller.notation(),
                                            stage.controller.explanation_of_last_move(),
                                            console.width()));
  }
  const std::string outcome = console.paint(game.state() == State::won ? Style::green : Style::red,
                                            ui::translate(outcome_of(console, game)));
  if (game.mode == Mode::puzzle) {
    for (const std::string& sentence : worked_answer_to(game)) console.say_wrapped(sentence);
    console.say("");
    return console.say_wrapped(outcome);
  }
  console.say_wrapped(outcome);
  console.flush();
  tell_analysis(stage, outcome);
  if (game.mode != Mode::challenge) return;
  console.say("");
  console.say_wrapped(tr("Send this result code back; 'bulls analyze CODE' shows your game:"));
  console.say(console.paint(Style::bold, result_code(game)));
  if (game.player.empty())
    console.say_wrapped(tr("To put your name in it: {}",
                           "bulls challenge play " + game.challenge + " --name " + tr("NAME")));
}

std::optional<std::size_t> turn_to_retry(Controller& controller) {
  if (!controller.game().is_over() || controller.game().has_one_try()) return std::nullopt;
  const std::optional<Analysis> analysis = controller.analysis();
  const std::optional<std::size_t> turn = analysis ? analysis->costliest_turn() : std::nullopt;
  return turn && analysis->moves[*turn - 1].grade() != Grade::best ? turn : std::nullopt;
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
