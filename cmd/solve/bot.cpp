// `solve bot`, in which the solver guesses.

#include <unistd.h>

#include "cmd/activities/adviser.hpp"
#include "cmd/activities/bot_dialogue.hpp"
#include "cmd/activities/guessing_game.hpp"
#include "cmd/solve/commands.hpp"
#include "cmd/solve/program_bot.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

struct PlayGuesser {
  BotTerms terms;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const {
    const bool is_for_a_person =
        is_terminal(STDIN_FILENO) && terms.protocol == Protocol::plain && !terms.reuses;
    if (is_for_a_person) {
      guess_persons_secret(console, terms.reading.notation(), options);
    } else {
      ProgramBot(console, terms, options).play();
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
  if (task.terms.protocol == Protocol::plain || task.terms.reading.rules)
    static_cast<void>(task.terms.reading.notation());
  constexpr double within_the_contests_limit = 0.04;
  if (task.terms.protocol == Protocol::codingame && !task.options.seconds)
    task.options.seconds = within_the_contests_limit;
  return task;
}

}  // namespace bulls
