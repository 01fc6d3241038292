#include "cmd/activities/game_messages.hpp"

#include "cmd/cli/list_finder.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/reports/explanation.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/reasoning.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "core/play/tutorial.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

using ui::tr;

ui::Text how_to_play(const ui::Console& console, const Game& game, bool has_keys) {
  const Rules& rules = game.rules();
  // The example is always the same, so that it says nothing about the secret.
  const ui::Text example =
      ui::styled_code(console, game.notation(), rules.secret_at(rules.secret_count() * 2 / 7));
  if (has_keys && rules.list_name())
    return tr("Find {}. Type any such word, then press Enter.", game.notation().describe_secrets());
  if (has_keys)
    return tr("Find {}. Type or click a guess, such as {}.", game.notation().describe_secrets(),
              example);
  ui::Text rule =
      tr("Find the secret code. Type a guess such as {}, and the answer says how near it is.",
         example);
  const bool may_be_easy = !game.terms.answer_type().tells_positions && game.turns.empty() &&
                           !game.traits().counts_for_streak && !game.challenge_terms.no_easy;
  return may_be_easy
             ? rule + " " +
                   tr("To be shown which symbols are right, type :easy before your first guess.")
             : rule;
}

std::string nudge_in_words(const Controller& controller, const event::Nudged& nudged,
                           bool has_keys) {
  const auto& [steps, is_complete] = nudged.nudge;
  if (!is_complete)
    return tr("No step was found in the time allowed. That does not count as a hint.");
  if (steps.empty() && controller.game().rules().list_name())
    return tr("Nothing more follows yet. Try a word with new letters. That was no hint.");
  if (steps.empty() && controller.mover().turns.empty())
    return tr("Nothing is certain before a first guess. That was no hint.");
  if (steps.empty())
    return nudged.has_told_more
               ? tr("Your notebook and the earlier nudges hold all that is certain. That was no "
                    "hint.")
               : tr("Your notebook already holds all that is certain. That was no hint.");
  const Game game = controller.mover();
  const ui::ArgumentWriter writer{
      controller.notation(), game.turns,
      game.traits().has_worked_answer ? ui::Numbered::clues : ui::Numbered::turns};
  if (nudged.depth >= event::Nudged::whole) return writer.sentences(steps).at(0);
  return (nudged.depth == 0 ? writer.where_to_look(steps[0]) : writer.question(steps[0])) + ' ' +
         (has_keys ? tr("Press ? twice for more, at no cost.")
                   : tr("Ask again for more, at no cost."));
}

std::string review_in_words(const Notation& notation, const NoteReview& review) {
  if (review.wrong.empty() && review.unproved.empty())
    return tr("No note is wrong, and every +, - and x follows from the answers.");
  std::vector<std::string> lines;
  if (!review.wrong.empty())
    lines.push_back(tr("These notes are wrong: {}.", ui::facts_in_words(notation, review.wrong)));
  if (!review.unproved.empty())
    lines.push_back(
        tr("These do not follow yet: {}.", ui::facts_in_words(notation, review.unproved)));
  return lines.size() == 1 ? lines[0] : lines[0] + ' ' + lines[1];
}

}  // namespace

Message terms_in_words(const ChallengeTerms& terms) {
  std::vector<Message> each;
  if (terms.guess_policy == GuessPolicy::candidates)
    each.push_back(msg("every guess must be a possible secret"));
  if (terms.guess_policy == GuessPolicy::consistent)
    each.push_back(msg("every guess must fit the answers so far"));
  if (terms.guess_policy == GuessPolicy::hints)
    each.push_back(msg("every guess must keep the greens and yellows so far"));
  if (terms.no_easy) each.push_back(msg("no easy mode"));
  if (terms.no_hints) each.push_back(msg("no hints"));
  return joined(each, ", ");
}

std::string how_to_accept(const std::string& challenge) {
  return tr("Your friend plays it with: {}", "bulls challenge play " + challenge);
}

void show_new_challenge(live::Screen& screen, const std::string& challenge) {
  live::show_code(screen, tr("Challenge"),
                  tr("Send this code. Your friend enters it in the menu, under Challenge."),
                  challenge);
}

std::string how_to_resume(const Controller& controller) {
  const Game& game = controller.game();
  if (!controller.is_saved()) return tr("The game is unfinished, and was not saved.");
  return tr("The game is unfinished and saved; '{}' resumes it.",
            game.traits().counts_for_streak && game.date() == day_of(now())
                ? ui::command_for(daily_of(game).kind, "bulls daily")
                : ui::for_this_player("bulls play --resume " + game.id.substr(0, 8)));
}

std::string rules_and_list_in_words(const RulesName& name) {
  std::string rules = ui::rules_in_words(name);
  if (!name.list || !name.list->fingerprint) return rules;
  const std::optional<Language> language = language_of_list(*name.list);
  if (!language) return tr("{}, word list {}", rules, name.list->fingerprint_text());
  return language == Language::english ? tr("{}, English", rules) : tr("{}, French", rules);
}

Message title_of(const Game& game) {
  if (game.daily_number) return ui::title_of(daily_of(game));
  if (game.traits().is_coached) return msg("Retry from turn {}", game.given + 1);
  return game.evil ? msg("Practice against an evil secret") : msg(game.traits().title);
}

ui::Text title_with_rules(const Message& title, const Notation& notation) {
  return tr("{}: {}", ui::bold(ui::translate(title)), notation.describe_secrets());
}

ui::Lines introduction(const ViewContext& context, bool has_keys) {
  const Game& game = context.controller.game();
  ui::Lines lines;
  if (game.is_over()) return lines;
  if (game.traits().introduction != nullptr) lines.emplace_back(tr(game.traits().introduction));
  if (context.guidance == Guidance::first_game && game.traits().introduction == nullptr)
    lines.emplace_back(how_to_play(context.console, game, has_keys));
  if (game.challenge_terms.any())
    lines.emplace_back(
        tr("The terms of this challenge: {}.", terms_in_words(game.challenge_terms)));
  if (game.evil)
    lines.emplace_back(tr("The secret changes to dodge you, but never contradicts an answer."));
  return lines;
}

ui::Lines standing_advice(const ViewContext& context, bool has_keys) {
  const Controller& controller = context.controller;
  const Game& game = controller.game();
  ui::Lines lines;
  if (context.guidance == Guidance::tutorial)
    lines.emplace_back(ui::translate(next_lesson(game, has_keys)));
  if (game.traits().counts_for_streak && game.terms.level == Level::easy && game.turns.empty())
    lines.emplace_back(
        has_keys ? tr("An easy game does not count for your streak. Press / to change the level.")
                 : tr("An easy game does not count for your streak. Type :normal to make this one "
                      "count."));
  if (const std::optional<Code> hint = controller.hint())
    lines.push_back(tr("Hint: try {}.",
                       ui::bold(ui::styled_code(context.console, controller.notation(), *hint))));
  return lines;
}

ui::Text words_for(const ViewContext& context, const Event& event, bool has_keys) {
  const Controller& controller = context.controller;
  return std::visit(
      Overloaded{
          [](const event::Counted& e) -> ui::Text {
            return ui::translate(ui::possible_secrets_in_words(e.left));
          },
          [&](const event::Repeated& e) -> ui::Text {
            return tr("You already tried {} on turn {}. That costs no try.",
                      ui::styled_code(context.console, controller.notation(),
                                      controller.mover().turns[e.turn - 1].guess),
                      e.turn);
          },
          [&](const event::Played& e) -> ui::Text {
            // A drill has no verdict here, since its ending explains the move in full.
            return e.graded && !controller.game().has_one_try()
                       ? ui::verdict_on(context.console, controller.notation(),
                                        controller.game().seen_by(e.side).turns.size(), *e.graded)
                       : "";
          },
          [&](const event::Nudged& e) -> ui::Text {
            return nudge_in_words(controller, e, has_keys);
          },
          [&](const event::Checked& e) -> ui::Text {
            return review_in_words(controller.notation(), e.review);
          },
          [](const event::Challenged& e) -> ui::Text { return how_to_accept(e.code); },
          [](const event::Refused& e) -> ui::Text { return tr("error: {}", e.reason); },
          [](const event::Reloaded& e) -> ui::Text { return tr("error: {}", e.reason); },
          [](const auto& /*shown_by_the_board*/) -> ui::Text { return {}; },
      },
      event);
}

std::string meaning_of_answers(const ui::Theme& theme, const GameTerms& terms) {
  const AnswerType& type = terms.answer_type();
  if (are_words_in_colours(terms.rules, type.kind))
    return theme.is_high_contrast
               ? tr("An orange letter is in its place, a blue one is elsewhere in the word, and a "
                    "grey one is absent, or one too many.")
               : tr("A green letter is in its place, a yellow one is elsewhere in the word, and a "
                    "grey one is absent, or one too many.");
  std::string bull = tr("{} bull: in its place", theme.glyph("●", "B"));
  const std::string cow = tr("{} cow: in another place", theme.glyph("○", "C"));
  if (!type.tells_total) return bull;
  if (!type.tells_bulls) return tr("{} right symbol, in any place", theme.glyph("○", "C"));
  return bull + '\n' + cow +
         (type.tells_positions ? '\n' + tr("They stand in the order of the symbols.") : "");
}

ui::Lines key_help(const GameTerms& terms, std::size_t width) {
  std::vector<ui::Term> keys{
      {tr("A symbol"), tr("Fills the next hole. Backspace empties one, and Enter plays the row.")},
      {tr("Arrows"),
       tr("Left and Right choose a hole. Up and Down, or a click, change what is in it.")},
      {"=",
       tr("Copies an earlier row, as a click on it does. On an empty board, your last opening.")},
      {"/", tr("Changes the level, before the first guess.")},
      {tr("Tab"), tr("The notebook, where Space or a click changes a mark. Shift and a digit "
                     "marks it at once.")},
      {":", tr("A line for a command, or for a guess in any notation. Tab completes a command.")},
      {tr("Esc"), tr("Back. The game is saved.")}};
  if (are_words_in_colours(terms.rules, terms.answer_kind())) {
    keys[0] = {tr("A letter"),
               tr("Fills the next tile. Backspace empties one, and Enter plays the word.")};
    keys[1] = {"*", tr("Orange and blue in place of green and yellow, or back. It is remembered.")};
  }
  return ui::term_list(keys, width);
}

ui::Lines command_help(const std::vector<TypedCommand>& commands, std::size_t width) {
  std::vector<ui::Term> terms;
  terms.reserve(commands.size());
  for (const TypedCommand& command : commands)
    terms.push_back({command.with_example(command.names[ui::language()]), tr(command.help)});
  return ui::term_list(terms, width);
}

ui::Lines game_help(const Controller& controller, std::size_t width) {
  std::vector<TypedCommand> allowed;
  for (const GameCommand& command : game_commands)
    if (command.is_allowed_by(controller.game().challenge_terms)) allowed.push_back(command.typed);
  ui::Lines lines = command_help(allowed, width);
  if (controller.notation().uses_pegs())
    ui::append(
        lines,
        ui::wrapped(tr("Type pegs by letter, number, name or emoji, and _ for an empty hole."),
                    width));
  return lines;
}

}  // namespace bulls
