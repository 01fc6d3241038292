// The verbs that answer for one position: solve, list, rank and batch.

#include "cmd/commands.hpp"
#include "cmd/solve/options.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

void explain(ui::Console& console, const Position& position, const Advice& advice) {
  if (position.is_won()) return console.tell(ui::tr("The game is already won."));
  const Message secrets = msg_n("{} possible secret", "{} possible secrets", position.size());
  const std::optional<double> mean = mean_guesses(advice.upper, position.size());
  if (!mean || !advice.exact()) return console.tell(ui::translate(secrets));
  console.tell(
      ui::tr("{}; proved best, with {} guesses to go on average", secrets, ui::decimal(*mean, 2)));
}

}  // namespace

Outcome solve(Context& context) {
  const auto [notation, position] = read_problem(context);
  Adviser adviser(context, notation.rules());
  const Advice advice = adviser.advise(position);
  print_advice(context.console, notation, adviser.for_position(position), position, advice);
  if (context.console.for_people()) explain(context.console, position, advice);
  return Outcome::done;
}

Outcome solve_list(Context& context) {
  const auto [notation, position] = read_problem(context);
  ui::Console& console = context.console;
  const bool json = console.format() == ui::Format::json;
  if (context.arguments.has(flags::count)) {
    const std::size_t count = position.size();
    json ? ui::print_json(console, {{"count", count}, {"candidates", count}})
         : console.say(std::to_string(count));
    return Outcome::done;
  }
  const std::size_t per_line =
      console.for_people() ? console.width() / (notation.rules().length + 2) : 1;
  std::string line;
  for (std::size_t i = 0; i < position.size(); ++i) {
    line.append(line.empty() ? "" : "  ").append(notation.format(position.secrets()[i]));
    if ((i + 1) % per_line != 0 && i + 1 < position.size()) continue;
    json ? ui::print_json(console, {{"secret", line}}) : console.write(line + '\n');
    line.clear();
  }
  return Outcome::done;
}

Outcome solve_rank(Context& context) {
  const auto [notation, position] = read_problem(context);
  ui::Console& console = context.console;
  std::optional<std::size_t> top = context.arguments.number(flags::top, 1, 1 << 30);
  if (!top && console.for_people()) top = 10;
  Adviser adviser(context, notation.rules(), BookUse::proofs);
  Solver& solver = adviser.for_position(position);
  const Ranking ranking = [&, &start = position] {
    const ui::Progress progress = search_progress(console, solver);
    return solver.rank(start, top, adviser.deadline());
  }();
  ui::RecordList list(console, 6);
  for (const RankedGuess& guess : ranking.guesses) {
    list.add({{"guess", notation.format(guess.guess)},
              {"possible", guess.possible},
              {"parts", guess.parts},
              {"largest", guess.largest},
              {"bits", guess.bits},
              {"expected", mean_guesses(guess.total, position.size())},
              {"expected_size", guess.expected_size},
              {"total", guess.total},
              {"exact", ranking.stop == Stop::proved},
              ui::among_field(solver.variant().among)});
  }
  list.finish();
  if (console.for_people())
    console.tell(
        ui::tr("parts: how many answers it can get; largest: the most secrets that one leaves; "
               "bits: what it tells you; expected: the guesses to go, on average."));
  explain_stop(console, ranking.stop, msg("the ranking is cut short and not exact"));
  return Outcome::done;
}

Outcome solve_batch(Context& context) {
  const Notation notation = context.notation(context.rules());
  Adviser adviser(context, notation.rules());
  ui::Prompt prompt(context.console);
  while (const std::optional<std::string> line = prompt.read(ui::tr("turns> "))) {
    try {
      const Position position(notation.rules(), notation.parse_turns(words(*line)));
      print_advice(context.console, notation, adviser.for_position(position), position,
                   adviser.advise(position));
    } catch (const Error& error) {
      if (error.failure() == Failure::system) throw;
      ui::print_error_line(context.console, error.message());
    }
  }
  return Outcome::done;
}

}  // namespace bulls
