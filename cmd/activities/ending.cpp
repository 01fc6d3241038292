#include "cmd/activities/ending.hpp"

#include <unistd.h>

#include "cmd/reports/analysis.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/reports/duel.hpp"
#include "cmd/reports/explanation.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/reasoning.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/analysis/playout.hpp"
#include "core/coach/worked_answer.hpp"
#include "core/game/result_code.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

ui::Look look_of_outcome(const Game& game) {
  // Between friends, one reader's loss is the other's win.
  if (game.state() == State::drawn || game.people() > 1) return ui::looks::bold;
  return game.state() == State::won ? ui::looks::green : ui::looks::red;
}

std::string headline_of(const Game& game) {
  if (game.traits().is_graded_at_end) return game.has_own_moves() ? tr("Your move") : tr("Skipped");
  if (!game.has_found_secret()) return tr("Not found");
  return game.has_one_try() ? tr("Solved") : tr("Found in {}", game.turns.size());
}

}  // namespace

ui::Text Ending::outcome() const {
  const auto secret_sought_by = [&](std::size_t side) {
    return ui::styled_code(console_, game_.notation(), game_.side(side).secret);
  };
  const ui::Text secret = secret_sought_by(0);
  const bool is_won = game_.state() == State::won;
  if (game_.sides() > 1)
    return tr("{} The secrets were {} and {}.", ui::duel_outcome_in_words(game_), secret,
              secret_sought_by(1));
  if (game_.traits().has_worked_answer)
    return is_won ? tr("Solved! The secret was {}.", secret)
                  : tr("Not solved. The secret was {}.", secret);
  if (is_won)
    return ui::tr_n("You won in {} guess. The secret was {}.",
                    "You won in {} guesses. The secret was {}.", game_.turns.size(), secret);
  return game_.tries_left() == 0 ? tr("You lost: no tries are left. The secret was {}.", secret)
                                 : tr("You lost: you gave up. The secret was {}.", secret);
}

ui::Lines Ending::worked_answer() const {
  const Rules& rules = game_.rules();
  const std::span<const Turn> clues = std::span(game_.turns).first(game_.given);
  const std::vector<std::string> sentences =
      ui::ArgumentWriter{game_.notation(), clues, ui::Numbered::clues}.sentences(
          bulls::worked_answer(SecretIndex(rules), Position(rules, {clues.begin(), clues.end()})));
  return {sentences.begin(), sentences.end()};
}

std::string Ending::how_to_grade() const {
  if (!controller_.is_saved()) return tr("The game was not graded or saved.");
  return tr("'bulls analyze --game {}' grades your moves.", game_.id.substr(0, 8));
}

std::string Ending::duel_score() const {
  if (context_.store == nullptr) return {};
  return ui::duel_score_in_words(game_,
                                 score_between_sides_of(game_, context_.store->finished_duels()));
}

void Ending::show_to_program() const {
  if (game_.traits().is_graded_at_end) return;
  if (game_.traits().has_worked_answer)
    for (const ui::Text& sentence : worked_answer()) console_.print_to_stderr(sentence);
  console_.print_to_stderr(outcome());
  if (gives_result_code()) console_.print_to_stderr(tr("Result code: {}", result_code(game_)));
}

void Ending::show_at_prompt() const {
  if (game_.traits().is_graded_at_end) {
    if (!game_.has_own_moves()) return;
    return console_.print(ui::explanation_page(console_, controller_.notation(),
                                               controller_.explanation_of(0, game_.turns.size()),
                                               console_.width()));
  }
  const ui::Text styled_outcome = ui::styled(look_of_outcome(game_), outcome());
  if (game_.traits().has_worked_answer) {
    for (const ui::Text& sentence : worked_answer()) console_.print_wrapped(sentence);
    console_.print("");
    return console_.print_wrapped(styled_outcome);
  }
  // Grading may take a moment, so the outcome is shown first.
  console_.print_wrapped(styled_outcome);
  console_.flush();
  if (game_.sides() > 1) {
    show_grades_of_each_side();
    if (const std::string score = duel_score(); !score.empty()) console_.print_wrapped(score);
    return;
  }
  if (const std::string rarity = rarity_of_win(); !rarity.empty()) console_.print_wrapped(rarity);
  if (game_.has_own_moves()) show_own_grades(styled_outcome);
  show_result_code();
}

void Ending::show_own_grades(const ui::Text& outcome) const {
  const std::optional<Analysis> analysis = controller_.analysis();
  console_.print("");
  if (!analysis) return console_.print_wrapped(how_to_grade());
  ui::show_analysis(console_, controller_.notation(), *analysis);

  const std::optional<std::size_t> turn = turn_to_retry(controller_);
  if (turn && controller_.is_saved() && !context_.offers_retry)
    console_.print_wrapped(tr("'{}' lets you try turn {} again.",
                              ui::for_this_player("bulls play --retry " + game_.id.substr(0, 8)),
                              *turn));
  // The outcome is said again if the analysis has pushed it off the screen.
  constexpr std::size_t rows_beside_moves = 17;
  if (game_.turns.size() + rows_beside_moves > terminal_size(STDOUT_FILENO).rows) {
    console_.print("");
    console_.print_wrapped(outcome);
  }
}

void Ending::show_grades_of_each_side() const {
  const std::array analyses{controller_.analysis(0), controller_.analysis(1)};
  for (const std::size_t side : {0U, 1U}) {
    if (!analyses.at(side)) return;
    const std::string name = ui::name_of_side(game_, side);
    const bool is_reader = game_.people() == 1 && !game_.computer_at(side);
    console_.print(ui::Lines{"", ui::bold(name)});
    ui::show_analysis(console_, controller_.notation(), analyses.at(side).value(),
                      is_reader ? std::nullopt : std::optional(name));
  }
  console_.print("");
  console_.print_wrapped(ui::duel_verdict(game_, analyses[0].value(), analyses[1].value()));
}

void Ending::show_result_code() const {
  if (!gives_result_code()) return;
  console_.print("");
  console_.print_wrapped(tr("Send this result code back; 'bulls analyze CODE' shows your game:"));
  console_.print(ui::bold(result_code(game_)));
  if (game_.is_unsigned())
    console_.print_wrapped(tr("To put your name in it: {}",
                              ui::for_this_player("bulls challenge play " + game_.challenge) +
                                  " --rename " + tr("NAME")));
}

void Ending::grade() const {
  for (std::size_t side = 0; side < game_.sides() && is_graded(); ++side)
    controller_.analysis(side);
}

live::EndingScene Ending::scene() const {
  live::BoardScene board = board_scene_of(context_);
  board.active_side = 0;
  board.notebook.reset();
  board.input = live::RowInput::nothing;
  for (std::size_t side = 0; side < game_.sides(); ++side) {
    board.sides[side].headline = headline_of(game_.seen_by(side));
    if (is_graded()) board.sides[side].analysis = controller_.analysis(side);
  }

  live::EndingScene scene{.board = board, .what_enter_does = context_.what_enter_does};
  add_outcome_and_summary(scene);
  if (board.sides[0].analysis) {
    scene.costliest_turn = turn_to_retry(controller_);
    if (game_.traits().is_graded_at_end && game_.has_own_moves())
      scene.first_selected = game_.turns.size();
    scene.offers_retry = !game_.has_one_try() && context_.guidance != Guidance::tutorial;
    scene.note_on = [this](std::size_t side, std::size_t turn) {
      const Explanation explanation = controller_.explanation_of(side, turn);
      ui::Text text = ui::explanation_in_brief(console_, controller_.notation(), explanation);
      const ui::Text left =
          ui::secrets_left_after(console_, controller_.notation(), explanation.move);
      if (!left.empty()) text += "\n" + tr("Left: {}", left);
      return live::Note{tr("Turn {}", turn), text};
    };
    scene.page_on = [this](std::size_t side, std::size_t turn, std::size_t width) {
      return ui::explanation_page(console_, controller_.notation(),
                                  controller_.explanation_of(side, turn), width);
    };
  }
  return scene;
}

std::string Ending::rarity_of_win() const {
  // An evil secret, or turns that were given, make it another game than the usual one.
  const std::optional<Analysis> analysis = controller_.analysis();
  if (!analysis || !game_.has_found_secret() || game_.evil || game_.given > 0) return {};
  const std::optional<double> share = share_found_within(game_.terms, analysis->moves[0].best,
                                                         game_.turns.size(), Deadline::in(0.3));
  return share ? ui::rarity_in_words(*share) : "";
}

live::Note Ending::note_on_outcome() const {
  const std::optional<Analysis> analysis = controller_.analysis();
  if (!game_.has_found_secret()) {
    const SecretCount left = controller_.counts(0).back();
    return {game_.tries_left() == 0 ? tr("No tries are left") : tr("You gave up"),
            left == SecretCount::unknown()
                ? outcome()
                : ui::tr_n("The answers had left only {1} secret possible.",
                           "The answers had left {1} secrets possible.", left.value,
                           ui::count_in_brief(left))};
  }
  std::string text = rarity_of_win();
  if (text.empty())
    text = tr("You found the one secret among {}.",
              ui::count_in_brief(controller_.counts(0)[game_.given]));
  if (analysis) text += ' ' + ui::praise_for(*analysis);
  return {ui::tr_n("You won in {} guess", "You won in {} guesses", game_.turns.size()), text,
          live::Role::text, live::Role::good};
}

void Ending::add_outcome_and_summary(live::EndingScene& scene) const {
  const std::optional<Analysis>& first = scene.board.sides[0].analysis;
  if (game_.traits().has_worked_answer) {
    scene.summary = {tr("Worked answer"), ui::join(worked_answer(), "\n")};
    return;
  }
  if (game_.sides() > 1) {
    const std::optional<Analysis>& second = scene.board.sides[1].analysis;
    scene.outcome = {std::string(trim(ui::duel_outcome_in_words(game_), ".")),
                     first && second ? ui::duel_verdict(game_, *first, *second) : outcome()};
    if (game_.state() == State::won || game_.people() > 1) scene.outcome.frame = live::Role::good;
    scene.summary = {tr("Score"), duel_score()};
    return;
  }
  std::string grades = tr("No guess was made.");
  if (game_.has_own_moves())
    grades = first ? ui::analysis_in_brief(scene.board.notation, *first) : how_to_grade();
  if (!game_.traits().is_graded_at_end) scene.outcome = note_on_outcome();
  if (game_.daily_number && context_.store != nullptr) add_daily_result(scene);
  if (gives_result_code()) {
    const std::string code = result_code(game_);
    scene.summary = {tr("Your result"), tr("Send this result code back:") + '\n' + code};
    scene.share = [code] { return live::copy_to_clipboard(code); };
  }
  if (context_.guidance == Guidance::tutorial)
    scene.summary = {tr("What next"),
                     tr("That is the whole game. Above, 'left' counts the secrets that each answer "
                        "left possible, and 'loss' the guesses that a better move would have saved "
                        "on average. Now try the daily number.")};
  if (scene.summary.text.empty()) {
    scene.summary = {tr("This game"), grades};
  } else {
    scene.outcome.text += '\n' + grades;
  }
}

void Ending::add_daily_result(live::EndingScene& scene) const {
  const DailyGames games = context_.store->dailies(daily_of(game_).kind);
  const ui::Text result =
      ui::join(ui::share_text(console_, game_, games, controller_.analysis()), "\n");
  scene.share = [text = console_.encodable(result)] { return live::copy_to_clipboard(text); };
  if (!counts(game_)) {
    scene.outcome.text += '\n' + tr("This game does not count in your statistics.");
    return;
  }
  const Statistics statistics = statistics_of(games, now());
  scene.summary = {tr("Streak {}, best {}", statistics.streak, statistics.best_streak),
                   ui::next_number_in_words(game_, now())};
  scene.wins = statistics.wins;
}

void Ending::show_after_scene() const {
  if (!game_.traits().is_graded_at_end) console_.print_wrapped(outcome());
  show_result_code();
}

std::optional<std::size_t> turn_to_retry(Controller& controller) {
  if (!controller.game().is_over() || controller.game().has_one_try()) return std::nullopt;
  const std::optional<Analysis> analysis = controller.analysis();
  const std::optional<std::size_t> turn = analysis ? analysis->costliest_turn() : std::nullopt;
  return turn && analysis->moves[*turn - 1].has_better() ? turn : std::nullopt;
}

}  // namespace bulls
