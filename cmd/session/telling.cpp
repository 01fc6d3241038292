#include "cmd/session/telling.hpp"

#include "cmd/ui/explanation_view.hpp"
#include "cmd/ui/facts_view.hpp"
#include "cmd/ui/headcount_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/play/tutorial.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

using ui::Style;
using ui::tr;

std::string how_to_play(const ui::Console& console, const Scene& scene) {
  const Rules& rules = scene.game.variant.rules;
  // Fixed, so that it says nothing about the secret.
  const std::string example =
      ui::code_for_people(console, scene.notation, rules.secret_at(rules.secret_count() * 2 / 7));
  if (scene.game.variant.level == Level::easy) {
    return tr(
        "Find the secret code. Type a guess such as {}, and the answer counts its bulls and cows, "
        "and colours each position.",
        example);
  }
  std::string rule =
      tr("Find the secret code. Type a guess such as {}, and you are told how many bulls and cows "
         "it has.",
         example);
  if (scene.game.mode == Mode::daily || scene.game.terms.no_easy) return rule;
  return rule + ' ' + tr("To be shown which they are, type :easy before your first guess.");
}

std::string nudge_in_words(const Notation& notation, const std::optional<Inference>& step) {
  if (!step) return tr("Your notebook already holds all that is certain.");
  std::string words = ui::steps_in_words(notation, std::array{*step})[0];
  if (step->fact.kind == Fact::Kind::at) words += ' ' + tr("Note it with a ? in that cell.");
  return words;
}

std::string review_in_words(const Notation& notation, const NoteReview& review) {
  if (review.wrong.empty() && review.unproved.empty())
    return tr("No note is wrong, and every +, - and x follows from the answers.");
  ui::Lines lines;
  if (!review.wrong.empty())
    lines.push_back(
        tr("The answers disprove these notes: {}.", ui::facts_in_words(notation, review.wrong)));
  if (!review.unproved.empty())
    lines.push_back(
        tr("These do not follow yet: {}.", ui::facts_in_words(notation, review.unproved)));
  return lines.size() == 1 ? lines[0] : lines[0] + ' ' + lines[1];
}

}  // namespace

Message terms_in_words(const Terms& terms) {
  std::vector<Message> each;
  if (terms.hard) each.push_back(msg("every guess must fit the answers so far"));
  if (terms.no_easy) each.push_back(msg("no easy mode"));
  if (terms.no_hints) each.push_back(msg("no hints"));
  return joined(each, ", ");
}

std::string how_to_accept(const std::string& challenge) {
  return tr("Your friend plays it with: {}", "bulls challenge play " + challenge);
}

Scene scene_of(Controller& controller) {
  return {controller.game(), controller.notation(), controller.counts()};
}

ui::Lines introduction(const Stage& stage) {
  const Game& game = stage.controller.game();
  ui::Lines lines;
  if (game.is_over()) return lines;
  if (game.mode == Mode::puzzle)
    lines.push_back(tr("Exactly one secret fits these clues, and you have one try."));
  if (game.mode == Mode::drill) lines.push_back(tr("Make one move here, as good as you can."));
  if (game.mode == Mode::retry)
    lines.push_back(tr("The secret is drawn afresh from those that fit, and each move is graded."));
  if (stage.guidance == Guidance::first_game && !is_exercise(game.mode))
    lines.push_back(how_to_play(stage.console, scene_of(stage.controller)));
  if (game.terms.any())
    lines.push_back(tr("The terms of this challenge: {}.", terms_in_words(game.terms)));
  if (game.evil)
    lines.push_back(tr("The secret changes to dodge you, but never contradicts an answer."));
  return lines;
}

ui::Lines standing_advice(const Stage& stage, bool has_keys) {
  const Controller& controller = stage.controller;
  const Game& game = controller.game();
  ui::Lines lines;
  if (stage.guidance == Guidance::tutorial)
    lines.push_back(ui::translate(next_lesson(game, has_keys)));
  if (game.mode == Mode::daily && game.variant.level == Level::easy && game.turns.empty())
    lines.push_back(
        tr("An easy game does not count for your streak. Type :normal to make this one count."));
  if (const std::optional<Code> hint = controller.hint())
    lines.push_back(
        tr("Hint: try {}.",
           stage.console.paint(Style::bold,
                               ui::code_for_people(stage.console, controller.notation(), *hint))));
  return lines;
}

std::string words_for(const Stage& stage, const Event& event) {
  const Controller& controller = stage.controller;
  return std::visit(
      Overloaded{
          [](const event::Counted& e) {
            return ui::translate(ui::possible_secrets_in_words(e.left));
          },
          [&](const event::Repeated& e) {
            return tr("You already tried {} on turn {}. That costs no try.",
                      ui::code_for_people(stage.console, controller.notation(),
                                          controller.game().turns[e.turn - 1].guess),
                      e.turn);
          },
          [&](const event::Played& e) {
            // A drill ends here, with more than the verdict.
            return e.graded && !controller.game().has_one_try()
                       ? ui::verdict_on(stage.console, controller.notation(),
                                        controller.game().turns.size(), *e.graded)
                       : "";
          },
          [&](const event::Nudged& e) { return nudge_in_words(controller.notation(), e.step); },
          [&](const event::Checked& e) { return review_in_words(controller.notation(), e.review); },
          [](const event::Challenged& e) { return how_to_accept(e.code); },
          [](const event::Refused& e) { return tr("error: {}", e.reason); },
          [](const event::Reloaded& e) { return tr("error: {}", e.reason); },
          [](const auto& /*shown_by_the_board*/) { return std::string(); },
      },
      event);
}

ui::Lines command_help(const std::vector<TypedCommand>& commands, std::size_t width) {
  std::vector<ui::Term> terms;
  terms.reserve(commands.size());
  for (const TypedCommand& command : commands)
    terms.push_back({command.with_example(ui::language() == ui::Language::french ? command.french
                                                                                 : command.name),
                     tr(command.help)});
  return ui::term_list(terms, width);
}

ui::Lines game_help(const Controller& controller, std::size_t width) {
  std::vector<TypedCommand> allowed;
  for (const GameCommand& command : game_commands)
    if (command.is_allowed_by(controller.game().terms)) allowed.push_back(command.typed);
  ui::Lines lines = command_help(allowed, width);
  if (controller.notation().uses_pegs())
    ui::append(
        lines,
        ui::wrapped(tr("Type pegs by letter, number, name or emoji, and _ for an empty hole."),
                    width));
  return lines;
}

}  // namespace bulls
