#include <unistd.h>

#include "cmd/commands.hpp"
#include "cmd/play/drill.hpp"
#include "cmd/play/openings.hpp"
#include "cmd/session/session.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/play/exercises.hpp"
#include "core/play/tutorial.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Game another_like(const Game& last) {
  Game game(Mode::play, last.rules(), secret_for_seed(last.rules(), random_bits()));
  if (!last.has_one_try()) game.tries = last.tries;
  game.spelling = last.spelling;
  game.variant = last.variant;
  game.evil = last.evil;
  return game;
}

struct Play {
  SessionOptions options;
  Opener open;
  std::optional<Store::Access> access;  // Nothing if saved games are to be left alone.
  bool opens_again = false;             // For another game, instead of making one like the last.

  Outcome operator()(ui::Console& console) const {
    const std::unique_ptr<Store> store =
        access ? std::make_unique<Store>(data_folder(), *access) : nullptr;
    ui::Prompt prompt(console);
    Session session(console, prompt, options, store.get());
    for (Opening opening = open(console, store.get());;) {
      if (opening.saved.revision == 0) opening.saved = session.begin(opening.saved.game, now());
      const Game game = session.play(opening.saved, opening.notice);
      if (!game.is_over() || !console.is_interactive()) return outcome_for(game);
      console.say("");
      if (options.is_tutorial) {
        console.say_wrapped(
            ui::tr("That is the whole game. 'bulls play' hides a new secret, and 'bulls daily' has "
                   "the same one for everyone today."));
        return outcome_for(game);
      }
      const std::optional<std::size_t> turn = session.turn_to_retry();
      if (turn) console.say_wrapped(ui::tr("Type r to retry turn {} with a coach.", *turn));
      const std::string reply = prompt.read(ui::tr("Play again? [y/N] ")).value_or("");
      if (turn && is_among(fold(trim(reply)), "r retry retenter")) {
        opening = {{exercise_on(game, *turn, Mode::retry, {random_bits()})}};
      } else if (ui::is_yes(reply)) {
        opening = opens_again ? open(console, store.get()) : Opening{{another_like(game)}};
      } else {
        return outcome_for(game);
      }
      console.say("");
    }
  }
};

}  // namespace

Task play(cli::Arguments& arguments) {
  arguments.allow_one_of({&flags::secret, &flags::seed, &flags::evil});
  arguments.allow_one_of({&flags::evil, &flags::resume, &flags::tutorial, &flags::retry,
                          &flags::play_from, &flags::puzzle, &flags::drill});
  arguments.forbid_with(flags::tutorial,
                        {&flags::secret, &flags::seed, &flags::rules, &flags::tries,
                         &flags::alphabet, &flags::palette, &flags::hard, &flags::easy});
  arguments.require_with(flags::start_turn,
                         arguments.has(flags::retry) || arguments.has(flags::play_from),
                         msg("--retry or --from"));
  arguments.require_with(flags::stars, arguments.has(flags::puzzle), "--puzzle");
  arguments.require_with(flags::drill_count, arguments.has(flags::drill), "--drill");
  if (arguments.has(flags::drill)) return drill(arguments);

  SessionOptions options(arguments);
  options.coaches = arguments.has(flags::coach);
  options.is_tutorial = is_terminal(STDOUT_FILENO) && arguments.has(flags::tutorial);
  options.offers_retry = true;
  if (options.is_tutorial)
    return Play{options, [](ui::Console&, const Store*) { return Opening{{tutorial_game()}}; },
                std::nullopt};
  // These can only succeed if there are saved games already.
  if (arguments.has(flags::resume))
    return Play{options, resume_opener(arguments), Store::Access::read};
  if (arguments.has(flags::retry))
    return Play{options, retry_opener(arguments), Store::Access::read};

  const auto access =
      arguments.has(flags::no_save) ? std::nullopt : std::optional(Store::Access::write);
  if (arguments.has(flags::puzzle)) return Play{options, puzzle_opener(arguments), access, true};
  if (arguments.has(flags::play_from)) return Play{options, file_opener(arguments), access};
  return Play{options, new_game_opener(arguments), access};
}

}  // namespace bulls
