#include "cmd/activities/practice.hpp"

#include <memory>

#include "cmd/activities/grading.hpp"
#include "cmd/activities/prompts.hpp"
#include "cmd/activities/session.hpp"
#include "cmd/reports/analysis.hpp"
#include "cmd/reports/duel.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/game/dealing.hpp"
#include "core/game/duel.hpp"
#include "core/play/exercises.hpp"
#include "core/play/helped_moves.hpp"
#include "core/progress/drills.hpp"
#include "core/store/store.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// A random secret. A word is one that this player has not had yet, unless there is no `store`.
Code deal_secret(const NamedRules& rules, const Store* store) {
  if (rules.listed_secrets().empty() || store == nullptr)
    return secret_for_seed(rules, random_bits());
  return deal_word(rules, store->words_dealt(), random_bits());
}

// A game with the terms of the last one. The caller deals its secret.
Game another_like(const Game& last) {
  Game game(Mode::play, in_force(last.terms, last.mode), last.secret);
  game.spelling = last.spelling;
  game.evil = last.evil;
  return game;
}

GameSource game_after(const Game& last, const live::NextStep& step) {
  return step.kind == live::NextStep::Kind::retry
             ? source_of(exercise_on(last, step.turn, Mode::retry, {random_bits()}))
             : dealt_game(another_like(last));
}

live::NextStep ask_next_step(ui::Console& console, ui::Prompt& prompt,
                             std::optional<std::size_t> costliest) {
  if (costliest) console.print_wrapped(ui::tr("Type r to retry turn {} with a coach.", *costliest));
  const std::string reply = prompt.read(ui::tr("Play again? [y/N] ")).value_or("");
  if (costliest && is_among(fold(trim(reply)), "r retry retenter"))
    return {live::NextStep::Kind::retry, *costliest};
  return {ui::is_yes(reply) ? live::NextStep::Kind::go_on : live::NextStep::Kind::leave};
}

Game game_to_retry(const Store& store, const std::string& id) {
  if (!id.empty()) return store.find_finished(id);
  if (std::optional<SavedGame> last = store.last_game_to_retry()) return std::move(last->game);
  throw bad_input(msg("there is no finished game to retry; 'bulls play' starts one"));
}

std::size_t costliest_turn_of(const Game& game, const Resources& resources) {
  if (!game.has_own_moves())
    throw bad_input(msg("you made no guess in that game, so there is no turn to retry"));
  std::optional<Analysis> analysis =
      Analyst(resources, BookUse::all).analyze_quickly(game.terms_in_force(), game.turns);
  if (!analysis)
    throw bad_input(msg("that game is too hard to grade quickly; --turn N chooses the turn"));
  flag_helped_moves(*analysis, game.assistance());
  return analysis->costliest_turn().value();
}

std::vector<CostlyMove> costliest_moves(const Drill& drill, const std::vector<Game>& games,
                                        ui::Console& console, Store& store) {
  if (games.empty())
    throw bad_input(msg("there is no finished game to drill; 'bulls play' starts one"));
  Grading grading(console, store, drill.options.resources);
  DrillPicker picker(grading.cache());
  grading.grade(games, DrillPicker::grades);
  for (const Game& game : games) picker.add(game);
  std::vector<CostlyMove> costliest = picker.costliest(drill.count);
  if (costliest.empty())
    throw bad_input(msg("no costly move is left to drill; 'bulls play' starts a new game"));
  return costliest;
}

}  // namespace

void require_turn(std::size_t turn, std::size_t turns) {
  if (turn > turns)
    throw bad_input(msg_n("this game has only {} turn, so --turn cannot be {}",
                          "this game has only {} turns, so --turn cannot be {}", turns, turn));
}

SecretChoice StatedSecret::in(const Notation& notation) const {
  return {seed ? *seed : random_bits(),
          text ? std::optional(notation.parse_secret(*text)) : std::nullopt};
}

GameSource dealt_game(const Game& game) {
  return [game](ui::Console&, const Store* store) {
    GameToPlay next{{game}};
    next.saved.game.secret = deal_secret(game.rules(), store);
    return next;
  };
}

GameSource source_of(const Game& game) {
  return [game](ui::Console&, const Store*) { return GameToPlay{{game}}; };
}

GameSource resumed_game(std::string id) {
  return [id = std::move(id)](ui::Console&, const Store* store) {
    const std::optional<SavedGame> saved = id.empty() ? store->last_game(false) : store->find(id);
    if (!saved)
      throw bad_input(msg("there is no unfinished game to resume; 'bulls play' starts one"));
    if (saved->game.is_over())
      throw bad_input(msg("that game is over; 'bulls analyze --game {}' shows it",
                          saved->game.id.substr(0, 8)));
    return GameToPlay{*saved};
  };
}

GameSource puzzles(const NamedRules& rules, std::uint64_t seed, std::optional<std::size_t> stars) {
  return
      [=, maker = std::make_shared<PuzzleMaker>(rules, seed)](ui::Console& console, const Store*) {
        const ui::Progress progress(console, [] { return ui::tr("Making a puzzle"); });
        const Puzzle puzzle = maker->next(stars);
        return GameToPlay{
            {puzzle_game(rules, puzzle)},
            ui::tr_n("This puzzle has {} star.", "This puzzle has {} stars.", puzzle.stars)};
      };
}

GameToPlay RetriedGame::operator()(ui::Console& console, const Store* store) const {
  Game earlier = game_to_retry(*store, id);
  const std::size_t turn =
      stated_turn ? *stated_turn : costliest_turn_of(earlier, options.resources);
  require_turn(turn, earlier.turns.size());
  earlier.spelling = earlier.spelling.overridden_by(options.spelling);
  earlier.terms = earlier.terms.with({.level = options.level, .guess_policy = options.hard_policy});
  const Notation notation = earlier.notation();
  return {{exercise_on(earlier, turn, Mode::retry, secret.in(notation))},
          ui::tr("On turn {} of your game of {}, you played {}.", turn, format_day(earlier.date()),
                 ui::styled_code(console, notation, earlier.turns[turn - 1].guess))};
}

Outcome Practice::operator()(ui::Console& console) const {
  const std::unique_ptr<Store> store =
      access ? std::make_unique<Store>(open_store(*access)) : nullptr;
  ui::Prompt prompt(console);
  Session session(console, prompt, options, store.get());
  GameSource open_next = open;
  for (GameToPlay next = open_next(console, store.get());;) {
    if (next.saved.revision == 0) next.saved = session.begin(next.saved.game, now());
    const Game game =
        session.play(next.saved, next.notice, options.is_tutorial ? "" : ui::tr("play again"));
    if (!game.is_over() || !console.is_interactive()) return outcome_for(game);
    console.print("");
    if (options.is_tutorial) {
      console.print_wrapped(
          ui::tr("That is the whole game. 'bulls play' hides a new secret, and 'bulls daily' has "
                 "the same one for everyone today."));
      return outcome_for(game);
    }
    const std::optional<live::NextStep> chosen = session.next_step();
    const live::NextStep step =
        chosen ? *chosen : ask_next_step(console, prompt, session.turn_to_retry());
    if (step.kind == live::NextStep::Kind::leave) return outcome_for(game);
    const bool was_duel = game.sides() > 1;
    if (was_duel && !opens_again)
      open_next = NewDuel{.setting = another_like(game),
                          .opponent = game.computer_at(1).value_or(Opponent::friend_here),
                          .names = {game.side(0).player, game.side(1).player}};
    next = step.kind == live::NextStep::Kind::go_on && (opens_again || was_duel)
               ? open_next(console, store.get())
               : game_after(game, step)(console, store.get());
  }
}

void follow_next_step(ui::Console& console, const SessionOptions& options, const Game& game,
                      std::optional<live::NextStep> step) {
  if (!step || step->kind == live::NextStep::Kind::leave) return;
  SessionOptions practice = options;
  practice.level.reset();
  practice.hard_policy.reset();
  console.print("");
  Practice{practice, game_after(game, *step), Store::Access::write}(console);
}

GameToPlay NewDuel::operator()(ui::Console& console, const Store* store) {
  const Rules& rules = setting.rules();
  const std::uint64_t chance = seed ? *seed : random_bits();
  // The first is drawn as in any game, so that a seed hides the same secret with or without a duel.
  SplitMix64 random(SplitMix64::mix(chance + 1));
  const Code own_secret = secret_for_seed(rules, random.next());
  Game game = duel_from(setting, opponent, own_secret, random.next());
  game.secret = seed ? secret_for_seed(rules, chance) : deal_secret(setting.rules(), store);
  for (const std::size_t seeker : {0U, 1U}) game.side(seeker).player = names.at(seeker);

  for (const std::size_t seeker : {1U, 0U}) {
    std::optional<Code> secret = secrets.at(seeker);
    const bool is_held_by_a_person = seeker == 1 || opponent == Opponent::friend_here;
    if (!secret && is_held_by_a_person && console.is_interactive()) {
      const std::string title =
          opponent == Opponent::friend_here
              ? ui::tr("{}, choose your secret", ui::name_of_side(game, 1 - seeker))
              : ui::tr("Choose your secret");
      secret = ask_for_secret(console, game.notation(), title, true);
    }
    if (secret) game.side(seeker).secret = *secret;
  }
  // A rematch has new secrets.
  secrets = {};
  seed.reset();
  return {{game}};
}

Outcome Drill::operator()(ui::Console& console) const {
  Store store = open_store(Store::Access::read);
  const std::vector<Game> games = finished_games(store);
  const std::vector<CostlyMove> moves = costliest_moves(*this, games, console, store);
  ui::Prompt prompt(console);
  Session session(console, prompt, options, &store);
  SplitMix64 random(seed);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i > 0 && console.for_people()) console.print("");
    const auto& [game, turn, loss] = moves[i];
    const ui::Text played = ui::styled_code(console, game->notation(), game->turns[turn - 1].guess);
    const Game drill =
        session.play(session.begin(exercise_on(*game, turn, Mode::drill, {random.next()}), now()),
                     ui::tr("Position {} of {}. You once played {} here, which cost {}.", i + 1,
                            moves.size(), played, ui::in_guesses(loss)),
                     i + 1 < moves.size() ? ui::tr("next position") : "");
    const std::optional<live::NextStep> step = session.next_step();
    const bool stops_early =
        step && step->kind == live::NextStep::Kind::leave && i + 1 < moves.size();
    if (!drill.is_over() || stops_early) return Outcome::unfinished;
  }
  return Outcome::done;
}

}  // namespace bulls
