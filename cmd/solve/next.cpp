// The verbs that give the next guess: solve and batch.

#include "cmd/activities/adviser.hpp"
#include "cmd/solve/commands.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "cmd/views/count_view.hpp"
#include "cmd/views/pegs.hpp"
#include "core/notation/turns.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Message peg_names(const Notation& notation, Code code) {
  std::vector<Message> names;
  names.reserve(notation.rules().length);
  for (std::size_t p = 0; p < notation.rules().length; ++p)
    names.push_back(code[p] == hole ? msg("empty") : name_of(notation.palette()[code[p]]));
  return joined(names, ", ");
}

void explain(ui::Console& console, const Notation& notation, const Position& position,
             const Advice& advice) {
  if (notation.uses_pegs()) console.tell(ui::translate(peg_names(notation, advice.guess)));
  if (position.is_won()) return console.tell(ui::tr("The game is already won."));
  if (!position.may_be(advice.guess))
    console.tell(
        ui::tr("This guess cannot be the secret. It is played for what its answer will show."));
  const Message secrets = ui::possible_secrets_in_words(position.count());
  const std::optional<double> mean = mean_guesses(advice.upper, position.count().value);
  if (advice.lost > 0) {
    return console.tell(ui::tr(
        advice.exact() ? translatable("{}; proved best, and it finds {} of them within the tries")
                       : translatable("{}; it finds {} of them within the tries"),
        secrets, static_cast<Total>(position.count().value) - advice.lost));
  }
  if (advice.worst_case && advice.exact()) {
    return console.tell(
        ui::tr("{}; proved best for the worst case: at most {} guesses to go (secrets that need so "
               "many: {})",
               secrets, advice.worst_case->guesses, advice.worst_case->secrets));
  }
  if (!mean || !advice.exact()) return console.tell(ui::translate(secrets));
  console.tell(
      ui::tr("{}; proved best, with {} guesses to go on average", secrets, ui::decimal(*mean, 2)));
}

struct NextGuess {
  ProblemSource source;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const {
    const auto [terms, notation, position, deadline] =
        source.load(console, options.seconds_a_guess());
    Adviser adviser(console, options);
    const Advice advice = adviser.advise(terms, position, deadline);
    adviser.print(terms, notation, position, advice);
    if (console.for_people()) explain(console, notation, position, advice);
    return Outcome::done;
  }
};

struct Batch {
  ReadOptions reading;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const try {
    Adviser adviser(console, options);
    const Notation notation = reading.notation();
    ui::Prompt prompt(console);
    while (const std::optional<std::string> line = prompt.read(ui::tr("turns> "))) {
      try {
        const Deadline deadline = adviser.deadline();
        const std::vector<Turn> turns = typed_turns(reading, words(*line));
        const GameTerms terms = terms_after(console, reading, turns);
        const Position position(terms.rules, turns, deadline);
        adviser.print(terms, notation, position, adviser.advise(terms, position, deadline));
      } catch (const Error& error) {
        if (error.failure() == Failure::system) throw;
        ui::print_error_line(console, error.message());
      }
    }
    return Outcome::done;
  } catch (const ui::OutputClosed&) {
    return Outcome::done;  // A bad line is only answered, so no later one could change this.
  }
};

}  // namespace

Task solve(cli::Arguments& arguments) {
  return NextGuess{ProblemSource(arguments), {arguments, BookUse::all}};
}

Task solve_batch(cli::Arguments& arguments) {
  return Batch{stated_reading(arguments), {arguments, BookUse::all}};
}

}  // namespace bulls
