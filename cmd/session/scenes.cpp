#include "cmd/session/scenes.hpp"

#include "cmd/session/ending.hpp"
#include "cmd/session/game_messages.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/escape_codes.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/analysis_view.hpp"
#include "cmd/views/duel_view.hpp"
#include "cmd/views/explanation_view.hpp"
#include "cmd/views/share_text.hpp"
#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

std::string panel_title(const Game& game) {
  if (game.daily_number) return tr("Daily {}", *game.daily_number);
  const bool is_plain_practice = game.traits().can_be_passed_on && !game.evil;
  if (is_plain_practice && game.notation().uses_pegs()) return "Mastermind";
  return game.evil ? tr("Evil secret") : ui::translate(title_of(game));
}

live::SideScene side_scene_of(Controller& controller, std::size_t number) {
  const Game& whole = controller.game();
  const Game game = whole.seen_by(number);
  const std::span<const SecretCount> counts = controller.counts(number);
  live::SideScene side{whole.duel ? ui::name_of_side(whole, number) : panel_title(game),
                       game.turns,
                       {counts.begin(), counts.end()}};
  const bool is_computer = number == 1 && !is_between_friends(whole);
  // Whoever plays the computer has chosen the secret that it seeks.
  if (game.is_over() || is_computer) side.secret = game.secret;
  if (game.tries_left()) side.tries = game.tries();
  if (is_computer) side.corner = ui::word_for(name_in(opponent_names, whole.duel.value().opponent));
  if (number == 1) return side;
  side.corner = ui::level_of(game.terms.level, game.terms.guess_policy);
  if (game.hints > 0) side.corner += ", " + ui::tr_n("{} hint", "{} hints", game.hints);
  side.is_corner_a_switch = game.turns.empty() && !game.is_over() &&
                            !(game.challenge_terms.hard && game.challenge_terms.no_easy);
  return side;
}

std::string headline_of(const Game& game) {
  if (game.traits().is_graded_at_end) return game.has_own_moves() ? tr("Your move") : tr("Skipped");
  if (!game.has_found_secret()) return tr("Not found");
  return game.has_one_try() ? tr("Solved") : tr("Found in {}", game.turns.size());
}

void add_daily(const ViewContext& context, live::EndingScene& scene) {
  const Game& game = context.controller.game();
  const DailyGames games = context.store->dailies();
  const Statistics statistics = statistics_of(games, number_of_day(day_of(now())));
  const ui::Text text = ui::join(ui::share_text(context.console, game, games), "\n");
  scene.share = [text = context.console.encodable(text)] {
    ui::offer_to_clipboard(text);
    return tr(
        "The terminal was asked to copy it. Some do not allow that, so it is also printed when you "
        "leave.");
  };
  if (!counts(game)) {
    scene.summary.text += "\n" + tr("This game does not count in your statistics.");
    return;
  }
  scene.summary.title = tr("Streak {}, best {}", statistics.streak, statistics.best_streak);
  scene.summary.text += "\n" + ui::time_to_next_number(game, now());
  scene.wins = statistics.wins;
}

void add_challenge(const Game& game, live::EndingScene& scene) {
  const std::string code = result_code(game);
  scene.summary.text =
      tr("Send this result code back:") + '\n' + code + "\n\n" + scene.summary.text;
  scene.share = [code] {
    ui::offer_to_clipboard(code);
    return tr(
        "The terminal was asked to copy it. Some do not allow that, so it is also printed when you "
        "leave.");
  };
}

live::Note summary_of(const Controller& controller, const live::BoardScene& board) {
  const Game& game = controller.game();
  const std::optional<Analysis>& first = board.sides[0].analysis;
  if (game.duel) {
    const std::optional<Analysis>& second = board.sides[1].analysis;
    return {std::string(trim(ui::duel_outcome_in_words(game), ".")),
            first && second ? ui::duel_verdict(game, *first, *second) : ""};
  }
  if (game.mode == Mode::puzzle)
    return {tr("Worked answer"), ui::join(worked_answer_to(game), "\n")};
  if (!first || !game.has_own_moves())
    return {"", game.has_own_moves() ? how_to_grade(controller) : tr("No guess was made.")};
  return {tr("This game"), ui::analysis_in_brief(board.notation, *first)};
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

live::EndingScene ending_scene_of(const ViewContext& context) {
  Controller& controller = context.controller;
  const Game& game = controller.game();
  live::BoardScene board = board_scene_of(context);
  board.active_side = 0;
  board.notebook.reset();
  board.input = live::RowInput::nothing;
  // The lessons chose their guesses to be easy to reason about, so grades would blame the player.
  const bool is_graded = game.mode != Mode::puzzle && context.guidance != Guidance::tutorial;
  for (std::size_t side = 0; side < game.sides(); ++side) {
    board.sides[side].headline = headline_of(game.seen_by(side));
    if (is_graded) board.sides[side].analysis = controller.analysis(side);
  }

  live::EndingScene scene{board, summary_of(context.controller, board)};
  scene.what_enter_does = context.what_enter_does;
  if (const std::optional<Analysis>& analysis = board.sides[0].analysis) {
    scene.first_selected = analysis->costliest_turn().value_or(1) - 1;
    scene.offers_retry = !game.has_one_try();
    scene.note_on = [&](std::size_t side, std::size_t turn) {
      return live::Note{tr("Turn {}", turn),
                        ui::explanation_in_brief(context.console, controller.notation(),
                                                 controller.explanation_of(side, turn))};
    };
    scene.page_on = [&](std::size_t side, std::size_t turn, std::size_t width) {
      return ui::explanation_page(context.console, controller.notation(),
                                  controller.explanation_of(side, turn), width);
    };
  }
  if (context.guidance == Guidance::tutorial)
    scene.summary = {tr("What next"),
                     tr("That is the whole game. After a real one, this screen shows what each of "
                        "your moves cost. Try the daily number.")};
  if (game.daily_number && context.store != nullptr) add_daily(context, scene);
  if (!game.challenge.empty()) add_challenge(game, scene);
  return scene;
}

}  // namespace bulls
