#include <unistd.h>

#include "cmd/activities/drill.hpp"
#include "cmd/activities/practice.hpp"
#include "cmd/play/commands.hpp"
#include "cmd/play/openings.hpp"
#include "cmd/session/session.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/play/exercises.hpp"
#include "core/play/tutorial.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Task drill(cli::Arguments& arguments) {
  arguments.forbid_with(
      flags::drill,
      {&flags::rules, &flags::answers, &flags::word_list, &flags::guess_words, &flags::accents,
       &flags::tries, &flags::alphabet, &flags::palette, &flags::easy, &flags::normal, &flags::hard,
       &flags::secret, &flags::no_save, &flags::free_guesses});
  return Drill{stated_session_options(arguments),
               arguments.number(flags::drill_count, 1, 10'000).value_or(5),
               stated_seed(arguments).value_or(random_bits())};
}

}  // namespace

Task play(cli::Arguments& arguments) {
  // In a duel the seed has more than the secret to decide.
  if (!arguments.has(flags::against))
    arguments.allow_one_of({&flags::secret, &flags::seed, &flags::evil});
  for (const cli::Flag* flag : {&flags::my_secret, &flags::names})
    arguments.require_with(*flag, arguments.has(flags::against), "--against");
  arguments.allow_one_of({&flags::evil, &flags::resume, &flags::tutorial, &flags::retry,
                          &flags::play_from, &flags::puzzle, &flags::drill, &flags::against});
  arguments.forbid_with(flags::tutorial,
                        {&flags::secret, &flags::seed, &flags::rules, &flags::answers,
                         &flags::word_list, &flags::guess_words, &flags::accents, &flags::tries,
                         &flags::alphabet, &flags::palette, &flags::hard, &flags::easy});
  arguments.require_with(flags::start_turn,
                         arguments.has(flags::retry) || arguments.has(flags::play_from),
                         msg("--retry or --from"));
  arguments.forbid_with(flags::easy, {&flags::tries});
  arguments.require_with(flags::pattern, arguments.has(flags::play_from), "--from");
  arguments.require_with(flags::stars, arguments.has(flags::puzzle), "--puzzle");
  arguments.require_with(flags::drill_count, arguments.has(flags::drill), "--drill");
  if (arguments.has(flags::drill)) return drill(arguments);

  SessionOptions options = stated_session_options(arguments);
  options.coaches = arguments.has(flags::coach);
  options.is_tutorial = is_terminal(STDOUT_FILENO) && arguments.has(flags::tutorial);
  options.offers_retry = true;
  if (options.is_tutorial) return Practice{options, opener_of(tutorial_game()), std::nullopt};
  // These can only succeed if there are saved games already.
  if (arguments.has(flags::resume))
    return Practice{options, resume_opener(arguments), Store::Access::read};
  if (arguments.has(flags::retry))
    return Practice{options, retry_opener(arguments), Store::Access::read};

  const auto access =
      arguments.has(flags::no_save) ? std::nullopt : std::optional(Store::Access::write);
  if (arguments.has(flags::puzzle))
    return Practice{options, puzzle_opener(arguments), access, true};
  if (arguments.has(flags::against)) return Practice{options, duel_opener(arguments), access, true};
  if (arguments.has(flags::play_from)) return Practice{options, file_opener(arguments), access};
  return Practice{options, new_game_opener(arguments), access};
}

}  // namespace bulls
