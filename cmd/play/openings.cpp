#include "cmd/play/openings.hpp"

#include <memory>

#include "cmd/cli/flags.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/game/exchange.hpp"
#include "core/play/exercises.hpp"
#include "core/play/helped_moves.hpp"
#include "core/store/store.hpp"

namespace bulls {
namespace {

// --seed and --secret, for a game whose rules are not known yet.
struct StatedSecret {
  explicit StatedSecret(cli::Arguments& arguments)
      : seed(stated_seed(arguments)), text(arguments.text(flags::secret)) {}

  [[nodiscard]] SecretChoice in(const Notation& notation) const {
    return {seed ? *seed : random_bits(),
            text ? std::optional(notation.parse_secret(*text)) : std::nullopt};
  }

  std::optional<std::uint64_t> seed;
  std::optional<std::string> text;
};

void require_turn(std::size_t turn, std::size_t turns) {
  if (turn > turns)
    throw bad_input(msg_n("this game has only {} turn, so --turn cannot be {}",
                          "this game has only {} turns, so --turn cannot be {}", turns, turn));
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
      Analyst(resources, BookUse::all).analyze_quickly(graded_as(game.variant), game.turns);
  if (!analysis)
    throw bad_input(msg("that game is too hard to grade quickly; --turn N chooses the turn"));
  flag_helped_moves(*analysis, game.assistance());
  return analysis->costliest_turn().value();
}

}  // namespace

Opener new_game_opener(cli::Arguments& arguments) {
  const Notation notation = stated_notation(arguments);
  arguments.disregard(flags::counts, msg("it is for files"));
  const NamedRules& rules = notation.rules();
  const SecretChoice secret = StatedSecret(arguments).in(notation);
  Game game(Mode::play, rules, secret.named.value_or(secret_for_seed(rules, secret.seed)));
  game.tries = stated_tries(arguments, rules);
  game.variant.among = stated_among(arguments);
  game.evil = arguments.has(flags::evil);
  if (game.evil) require_listable(rules);
  if (stated_level(arguments) == Level::easy)
    arguments.disregard(flags::tries, msg("an easy game has unlimited tries"));
  return [game](ui::Console&, const Store*) { return Opening{{game}}; };
}

Opener resume_opener(cli::Arguments& arguments) {
  arguments.forbid_with(flags::resume, {&flags::secret, &flags::seed, &flags::rules, &flags::tries,
                                        &flags::no_save, &flags::free_guesses});
  return [id = arguments.text(flags::resume).value()](ui::Console&, const Store* store) {
    const std::optional<SavedGame> saved = id.empty() ? store->last_game(false) : store->find(id);
    if (!saved)
      throw bad_input(msg("there is no unfinished game to resume; 'bulls play' starts one"));
    if (saved->game.is_over())
      throw bad_input(msg("that game is over; 'bulls analyze --game {}' shows it",
                          saved->game.id.substr(0, 8)));
    return Opening{*saved};
  };
}

Opener retry_opener(cli::Arguments& arguments) {
  arguments.forbid_with(flags::retry,
                        {&flags::rules, &flags::tries, &flags::no_save, &flags::free_guesses});
  return [id = arguments.text(flags::retry).value(),
          stated_turn = arguments.number(flags::start_turn, 1, max_turns),
          secret = StatedSecret(arguments), spelling = stated_spelling(arguments),
          level = stated_level(arguments), hard = arguments.has(flags::hard),
          resources = stated_resources(arguments)](ui::Console& console, const Store* store) {
    Game earlier = game_to_retry(*store, id);
    const std::size_t turn = stated_turn ? *stated_turn : costliest_turn_of(earlier, resources);
    require_turn(turn, earlier.turns.size());
    earlier.spelling = earlier.spelling.overridden_by(spelling);
    earlier.variant.level = level.value_or(earlier.variant.level);
    if (hard) earlier.variant.among = Among::candidates;
    const Notation notation = earlier.notation();
    return Opening{{exercise_on(earlier, turn, Mode::retry, secret.in(notation))},
                   ui::tr("On turn {} of game {}, you played {}.", turn, earlier.id.substr(0, 8),
                          ui::code_for_people(console, notation, earlier.turns[turn - 1].guess))};
  };
}

Opener file_opener(cli::Arguments& arguments) {
  const std::string path = arguments.text(flags::play_from).value();
  if (path == "-")
    throw bad_input(msg("standard input is for your guesses here; give --from the name of a file"));
  return [path, reading = stated_reading(arguments),
          turn = arguments.number(flags::start_turn, 1, max_turns),
          tries = arguments.number(flags::tries, 1, max_turns), secret = StatedSecret(arguments),
          level = stated_level(arguments),
          among = stated_among(arguments)](ui::Console& console, const Store*) {
    LineReader lines = open_operand(path);
    RecordedGame recorded = only_game_in(lines, reading, console);
    if (turn) {
      require_turn(*turn, recorded.turns.size());
      recorded.turns.resize(*turn - 1);
    }
    static_cast<void>(
        recorded.position(lines, Deadline::in(10)));  // It says what would mend a contradiction.
    if (tries && *tries <= recorded.turns.size())
      throw bad_input(msg("the turns of the file use up all the tries; --tries must be above {}",
                          recorded.turns.size()));
    Game game = setting_of(recorded, lines, Mode::replay);
    game.spelling = reading.spelling;
    game.tries = tries.value_or(game.tries);
    game.variant.level = level.value_or(game.variant.level);
    if (among != Among::secrets) game.variant.among = among;
    return Opening{{starting_from(game, recorded.turns, secret.in(game.notation()))}};
  };
}

Opener puzzle_opener(cli::Arguments& arguments) {
  arguments.forbid_with(flags::puzzle,
                        {&flags::secret, &flags::tries, &flags::easy, &flags::hard, &flags::coach});
  const NamedRules rules = stated_notation(arguments).rules();
  arguments.disregard(flags::counts, msg("it is for files"));
  const auto maker =
      std::make_shared<PuzzleMaker>(rules, stated_seed(arguments).value_or(random_bits()));
  return [=, stars = arguments.number(flags::stars, 1, most_stars)](ui::Console&, const Store*) {
    const Puzzle puzzle = maker->next(stars);
    return Opening{{puzzle_game(rules, puzzle)},
                   ui::tr_n("This puzzle has {} star.", "This puzzle has {} stars.", puzzle.stars)};
  };
}

}  // namespace bulls
