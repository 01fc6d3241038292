#include "cmd/commands.hpp"
#include "cmd/session/session.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"

namespace bulls {
namespace {

Game requested_game(const Context& context) {
  const cli::Arguments& arguments = context.arguments;
  const NamedRules rules = context.rules();
  const auto seed = arguments.number(flags::seed, 0, ~std::uint64_t{0});
  Game game(Mode::play, rules, secret_for_seed(rules, seed ? *seed : random_bits()));
  const Notation notation = context.notation(rules);
  if (const auto secret = arguments.text(flags::secret))
    game.secret = notation.parse_secret(*secret);
  game.tries = context.tries(rules);
  if (arguments.has(flags::free_guesses)) game.variant.among = Among::any;
  game.evil = arguments.has(flags::evil);
  if (game.evil) require_listable(rules);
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
  game.variant = last.variant;
  game.evil = last.evil;
  return game;
}

}  // namespace

Outcome play(Context& context) {
  const cli::Arguments& arguments = context.arguments;
  arguments.allow_one_of({&flags::secret, &flags::seed, &flags::evil, &flags::resume});
  arguments.forbid_with(flags::resume,
                        {&flags::rules, &flags::tries, &flags::no_save, &flags::free_guesses});
  static_cast<void>(context.stated_level());
  const std::optional<std::string> resume = arguments.text(flags::resume);
  // Bad arguments are refused before the data folder is made.
  const std::optional<Game> requested =
      resume ? std::nullopt : std::optional(requested_game(context));

  std::unique_ptr<Store> store;
  if (!arguments.has(flags::no_save))
    store =
        std::make_unique<Store>(data_folder(), resume ? Store::Access::read : Store::Access::write);
  SavedGame saved = requested ? begin_game(context, store.get(), *requested, now())
                              : game_to_resume(*store, resume.value_or(""));
  ui::Prompt prompt(context.console);
  while (true) {
    Session session(context, prompt, store.get(), std::move(saved));
    const Outcome outcome = session.run();
    if (outcome == Outcome::unfinished || !context.console.is_interactive()) return outcome;
    context.console.say("");
    if (!prompt.confirm(ui::tr("Play again? [y/N] "))) return outcome;
    context.console.say("");
    saved = begin_game(context, store.get(), another_like(session.game()), now());
  }
}

}  // namespace bulls
