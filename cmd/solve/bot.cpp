// `solve bot`, in which the solver guesses.

#include <unistd.h>

#include "cmd/activities/adviser.hpp"
#include "cmd/activities/guessing_game.hpp"
#include "cmd/solve/commands.hpp"
#include "cmd/solve/program_bot.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

struct PlayGuesser {
  BotSetup setup;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const {
    const bool is_for_a_person =
        is_terminal(STDIN_FILENO) && setup.protocol == Protocol::plain && !setup.reuses;
    if (is_for_a_person) {
      guess_persons_secret(console, setup.reading.terms(), setup.reading.spelling, options);
    } else {
      ProgramBot(console, setup, options).play();
    }
    return Outcome::done;
  }
};

}  // namespace

Task solve_bot(cli::Arguments& arguments) {
  PlayGuesser task{{stated_reading(arguments),
                    arguments.choice<Protocol>(flags::protocol).value_or(Protocol::plain),
                    arguments.has(flags::reuse)},
                   {arguments, BookUse::all}};
  if (task.setup.protocol == Protocol::plain || task.setup.reading.assumed.rules)
    static_cast<void>(task.setup.reading.notation());
  constexpr double within_the_contests_limit = 0.04;
  if (task.setup.protocol == Protocol::codingame && !task.options.seconds)
    task.options.seconds = within_the_contests_limit;
  return task;
}

}  // namespace bulls
