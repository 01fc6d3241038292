#include <unistd.h>

#include <variant>

#include "cmd/commands.hpp"
#include "cmd/session/session.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/play/tutorial.hpp"

namespace bulls {
namespace {

Game stated_game(cli::Arguments& arguments) {
  const Notation notation = stated_notation(arguments);
  const NamedRules& rules = notation.rules();
  const std::optional<std::uint64_t> seed = stated_seed(arguments);
  Game game(Mode::play, rules, secret_for_seed(rules, seed ? *seed : random_bits()));
  if (const auto secret = arguments.text(flags::secret))
    game.secret = notation.parse_secret(*secret);
  game.tries = stated_tries(arguments, rules);
  game.variant.among = stated_among(arguments);
  game.evil = arguments.has(flags::evil);
  if (game.evil) require_listable(rules);
  if (stated_level(arguments) == Level::easy)
    arguments.disregard(flags::tries, msg("an easy game has unlimited tries"));
  return game;
}

SavedGame game_to_resume(const Store& store, const std::string& id) {
  const std::optional<SavedGame> saved = id.empty() ? store.last_game(false) : store.find(id);
  if (!saved)
    throw bad_input(msg("there is no unfinished game to resume; 'bulls play' starts one"));
  if (saved->game.is_over())
    throw bad_input(
        msg("that game is over; 'bulls analyze --game {}' shows it", saved->game.id.substr(0, 8)));
  return *saved;
}

Game another_like(const Game& last) {
  Game game(Mode::play, last.rules(), secret_for_seed(last.rules(), random_bits()));
  game.tries = last.tries;
  game.spelling = last.spelling;
  game.variant = last.variant;
  game.evil = last.evil;
  return game;
}

struct Play {
  SessionOptions options;
  std::variant<Game, std::string> start;  // A new game, or the id of one to resume.
  bool saves;

  Outcome operator()(ui::Console& console) const {
    const Game* fresh = std::get_if<Game>(&start);
    std::unique_ptr<Store> store;
    if (saves)
      store = std::make_unique<Store>(
          data_folder(), fresh == nullptr ? Store::Access::read : Store::Access::write);
    ui::Prompt prompt(console);
    Session session(console, prompt, options, store.get());
    SavedGame saved = fresh == nullptr ? game_to_resume(*store, std::get<std::string>(start))
                                       : session.begin(*fresh, now());
    while (true) {
      const Game game = session.play(std::move(saved));
      if (!game.is_over() || !console.is_interactive()) return outcome_for(game);
      console.say("");
      if (options.is_tutorial) {
        console.say_wrapped(
            ui::tr("That is the whole game. 'bulls play' hides a new secret, and 'bulls daily' has "
                   "the same one for everyone today."));
        return outcome_for(game);
      }
      if (!prompt.confirm(ui::tr("Play again? [y/N] "))) return outcome_for(game);
      console.say("");
      saved = session.begin(another_like(game), now());
    }
  }
};

}  // namespace

Task play(cli::Arguments& arguments) {
  arguments.allow_one_of({&flags::secret, &flags::seed, &flags::evil, &flags::resume});
  arguments.forbid_with(flags::resume,
                        {&flags::rules, &flags::tries, &flags::no_save, &flags::free_guesses});
  arguments.forbid_with(
      flags::tutorial,
      {&flags::secret, &flags::seed, &flags::evil, &flags::resume, &flags::rules, &flags::tries,
       &flags::alphabet, &flags::palette, &flags::hard, &flags::easy});
  SessionOptions options(arguments);
  options.coaches = arguments.has(flags::coach);
  options.is_tutorial = is_terminal(STDOUT_FILENO) && arguments.has(flags::tutorial);
  if (options.is_tutorial) return Play{options, tutorial_game(), false};
  if (const auto id = arguments.text(flags::resume)) return Play{options, *id, true};
  return Play{options, stated_game(arguments), !arguments.has(flags::no_save)};
}

}  // namespace bulls
