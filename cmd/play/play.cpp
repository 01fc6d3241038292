#include <unistd.h>

#include "cmd/activities/practice.hpp"
#include "cmd/activities/session.hpp"
#include "cmd/commands.hpp"
#include "cmd/spec/flags.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "core/game/dealing.hpp"
#include "core/game/result_code.hpp"
#include "core/importer/importer.hpp"
#include "core/play/exercises.hpp"
#include "core/play/tutorial.hpp"
#include "core/store/store.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Task drill(cli::Arguments& arguments) {
  return Drill{.options = stated_session_options(arguments),
               .count = arguments.number(flags::drill_count, 1, 10'000).value_or(5),
               .seed = stated_seed(arguments).value_or(random_bits())};
}

// --seed and --secret.
StatedSecret stated_secret(cli::Arguments& arguments) {
  return {stated_seed(arguments), arguments.text(flags::secret)};
}

Game stated_game(cli::Arguments& arguments) {
  const ReadOptions reading = stated_reading(arguments);
  arguments.disregard(flags::counts, msg("it is for files"));
  const GameTerms terms = reading.terms();
  const NamedRules& rules = terms.rules;
  const SecretChoice secret = stated_secret(arguments).in(reading.notation());
  Game game(Mode::play, terms, secret.named.value_or(secret_for_seed(rules, secret.seed)));
  game.evil = arguments.has(flags::evil);
  if (game.evil) require_listable(rules);
  return game;
}

std::array<PersonName, 2> stated_names(cli::Arguments& arguments) {
  const std::optional<std::string> text = arguments.text(flags::names);
  if (!text) return {};
  const std::vector<std::string_view> names = fields(*text, ',');
  if (names.size() != 2 || PersonName(std::string(names[0])) == PersonName(std::string(names[1])))
    throw bad_input(
        msg("--names needs two different names with a comma between them, such as Ann,Bob"));
  return {parse_player_name(names[0]), parse_player_name(names[1])};
}

// Each way to come by a game reads and checks its own flags.

GameSource new_game_source(cli::Arguments& arguments) {
  const Game game = stated_game(arguments);
  return arguments.has(flags::secret) || arguments.has(flags::seed) ? source_of(game)
                                                                    : dealt_game(game);
}

GameSource duel_source(cli::Arguments& arguments) {
  NewDuel duel{stated_game(arguments), arguments.choice<Opponent>(flags::against).value()};
  arguments.require_with(flags::names, duel.opponent == Opponent::friend_here, "--against friend");
  duel.setting.spelling = stated_spelling(arguments);
  duel.names = stated_names(arguments);
  duel.seed = stated_seed(arguments);
  if (arguments.has(flags::secret)) duel.secrets[0] = duel.setting.secret;
  if (const auto own = arguments.text(flags::my_secret))
    duel.secrets[1] = located([] { return Message("--my-secret"); },
                              [&] { return duel.setting.notation().parse_secret(*own); });
  return duel;
}

GameSource resume_source(cli::Arguments& arguments) {
  return resumed_game(arguments.text(flags::resume).value());
}

GameSource retry_source(cli::Arguments& arguments) {
  return RetriedGame{.id = arguments.text(flags::retry).value(),
                     .stated_turn = arguments.number(flags::start_turn, 1, max_turns),
                     .secret = stated_secret(arguments),
                     .options = stated_session_options(arguments)};
}

GameSource file_source(cli::Arguments& arguments) {
  const std::string path = arguments.text(flags::play_from).value();
  if (path == "-")
    throw bad_input(msg("standard input is for your guesses here; give --from the name of a file"));
  ReadOptions reading = stated_reading(arguments);
  const StatedTerms stated = reading.assumed;
  reading.assumed.level.reset();  // It is the level to play on at, whatever the file has.
  return [=, turn = arguments.number(flags::start_turn, 1, max_turns),
          secret = stated_secret(arguments)](ui::Console&, const Store*) {
    LineReader lines = open_games(path);
    RecordedGame recorded = only_game_in(lines, reading);
    if (turn) {
      require_turn(*turn, recorded.turns.size());
      recorded.turns.resize(*turn - 1);
    }
    // If the turns contradict each other, this throws an error that says what would mend them.
    static_cast<void>(position_of(recorded, lines, Deadline::in(10)));
    if (stated.tries && *stated.tries <= recorded.turns.size())
      throw bad_input(msg("the turns of the file use up all the tries; --tries must be above {}",
                          recorded.turns.size()));
    Game game(Mode::replay, recorded.terms.with(stated.for_turns_to_come()), {});
    game.spelling = reading.spelling;
    return GameToPlay{{starting_from(game, recorded.turns, secret.in(game.notation()))}};
  };
}

GameSource puzzle_source(cli::Arguments& arguments) {
  const NamedRules rules = stated_reading(arguments).notation().rules();
  arguments.disregard(flags::counts, msg("it is for files"));
  return puzzles(rules, stated_seed(arguments).value_or(random_bits()),
                 arguments.number(flags::stars, 1, most_stars));
}

}  // namespace

Task play(cli::Arguments& arguments) {
  if (arguments.has(flags::drill)) return drill(arguments);

  SessionOptions options = stated_session_options(arguments);
  options.coaches = arguments.has(flags::coach);
  options.is_tutorial = is_terminal(STDOUT_FILENO) && arguments.has(flags::tutorial);
  options.offers_retry = true;
  if (options.is_tutorial) return Practice{options, source_of(tutorial_game()), std::nullopt};
  // These can only succeed if there are saved games already.
  if (arguments.has(flags::resume))
    return Practice{options, resume_source(arguments), Store::Access::read};
  if (arguments.has(flags::retry))
    return Practice{options, retry_source(arguments), Store::Access::read};

  const auto access =
      arguments.has(flags::no_save) ? std::nullopt : std::optional(Store::Access::write);
  if (arguments.has(flags::puzzle))
    return Practice{.options = options,
                    .open = puzzle_source(arguments),
                    .access = access,
                    .opens_again = true};
  if (arguments.has(flags::against))
    return Practice{
        .options = options, .open = duel_source(arguments), .access = access, .opens_again = true};
  if (arguments.has(flags::play_from)) return Practice{options, file_source(arguments), access};
  return Practice{options, new_game_source(arguments), access};
}

}  // namespace bulls
