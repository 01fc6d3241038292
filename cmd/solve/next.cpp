// The verbs that answer for one position: solve, list, facts, rank and batch.

#include <limits>

#include "cmd/commands.hpp"
#include "cmd/solve/adviser.hpp"
#include "cmd/ui/facts_view.hpp"
#include "cmd/ui/headcount_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/reading/answers.hpp"
#include "core/rules/clues/clues.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr double no_time_limit = std::numeric_limits<double>::infinity();

Message peg_names(const Notation& notation, Code code) {
  std::vector<Message> names;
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
    Deadline deadline;
    const auto [notation, position] = source.load(console, options.seconds_a_guess(), deadline);
    Adviser adviser(console, options);
    const Advice advice = adviser.advise(position, deadline);
    adviser.print(notation, position, advice);
    if (console.for_people()) explain(console, notation, position, advice);
    return Outcome::done;
  }
};

struct List {
  ProblemSource source;
  bool count_only;
  std::optional<double> seconds;

  Outcome operator()(ui::Console& console) const try {
    Deadline deadline;
    const auto [notation, position] =
        source.load(console, seconds.value_or(no_time_limit), deadline);
    count_only ? count(console, position, deadline) : list(console, notation, position, deadline);
    return Outcome::done;
  } catch (const DeadlinePassed&) {
    throw Error(Failure::unfinished,
                msg("time ran out before all the secrets were found; --time allows more"));
  }

  static void count(ui::Console& console, const Position& position, Deadline deadline) {
    const std::uint64_t count = [&] {
      if (position.count().is_exact) return position.count().value;
      const ui::Progress progress(console, [&] {
        return ui::tr("Counting {}", ui::possible_secrets_in_words(position.count()));
      });
      return Clues(position.rules(), position.turns(), deadline).count(deadline);
    }();
    console.format() == ui::Format::json
        ? ui::print_json(console, {{"count", count}, {"candidates", count}, {"counted", true}})
        : console.say(std::to_string(count));
  }

  static void list(ui::Console& console, const Notation& notation, const Position& position,
                   Deadline deadline) {
    const auto shown = [&](Code code) { return ui::code_for_people(console, notation, code); };
    const std::size_t per_line =
        console.for_people() ? console.width() / (ui::display_width(shown({})) + 2) : 1;
    std::string line;
    std::size_t on_line = 0;
    const auto end_line = [&] {
      console.format() == ui::Format::json ? ui::print_json(console, {{"secret", line}})
                                           : console.write(line + '\n');
      line.clear();
      on_line = 0;
    };
    const auto write = [&](const Secrets& secrets) {
      for (const Code secret : secrets) {
        line.append(line.empty() ? "" : "  ").append(shown(secret));
        if (++on_line >= per_line) end_line();
      }
      return true;
    };
    position.is_listed() ? static_cast<void>(write(position.secrets()))
                         : list_in_order(position.rules(), position.turns(), write, deadline);
    if (on_line > 0) end_line();
  }
};

struct ListFacts {
  ProblemSource source;

  Outcome operator()(ui::Console& console) const {
    // Under rules too large to reason about, it is they that are to be blamed, and not the
    // position.
    Deadline unused;
    const auto [notation, position] = source.load(console, no_time_limit, unused);
    require_listable(position.rules());
    const std::vector<Inference> steps = [&, &here = position] {
      const ui::Progress progress(console, [] { return ui::tr("Thinking"); });
      return deduce(SecretIndex(here.rules()), here);
    }();
    if (console.for_people()) {
      for (const std::string& line : ui::steps_in_words(notation, steps)) console.say_wrapped(line);
      if (steps.empty()) console.say_wrapped(ui::tr("Nothing is certain yet."));
    } else {
      ui::RecordList list(console, 4);
      for (const Inference& step : steps)
        list.add(ui::step_record(notation, step, console.format()));
    }
    if (!std::all_of(steps.begin(), steps.end(),
                     [](const Inference& step) { return step.is_fewest; }))
      console.complain(
          msg("the search was cut short: every fact is certain, but some steps may take more turns "
              "than they need"));
    return Outcome::done;
  }
};

// For a verb that chooses no guess.
void disregard_play(cli::Arguments& arguments) {
  disregard_tries(arguments);
  for (const cli::Flag* flag : {&flags::hard, &flags::candidates_only, &flags::free_guesses})
    arguments.disregard(*flag);
}

struct Rank {
  ProblemSource source;
  SolveOptions options;
  std::optional<std::size_t> top;
  bool unique;

  Outcome operator()(ui::Console& console) const {
    Deadline deadline;
    const auto [notation, position] = source.load(console, options.seconds_a_guess(), deadline);
    if (position.count().value > max_listed_secrets) throw too_many_possible_secrets();
    Adviser adviser(console, options);
    Solver& solver = adviser.solver_for(position);
    const Ranking ranking = [&, &start = position] {
      const SearchProgress progress(console, solver);
      return solver.rank(start, {!top && console.for_people() ? 10 : top, unique}, deadline);
    }();
    ui::RecordList list(console, unique ? 7 : 6);
    for (const RankedGuess& guess : ranking.guesses) {
      ui::Record record{{"guess", ui::Painted{ui::code_for_people(console, notation, guess.guess)}},
                        {"possible", guess.possible},
                        {"parts", guess.parts},
                        {"largest", guess.largest},
                        {"bits", guess.bits},
                        {"expected", mean_guesses(guess.total, position.count().value)},
                        {"expected_size", guess.expected_size},
                        {"total", guess.total},
                        {"exact", ranking.stop == Stop::proved},
                        ui::among_field(options.among),
                        {"counted", guess.is_counted}};
      if (unique) record.insert(record.begin() + 6, {"count", guess.count});
      list.add(record);
    }
    list.finish();
    if (console.for_people())
      console.tell(
          ui::tr("parts: how many answers it can get; largest: the most secrets that one leaves; "
                 "bits: what it tells you; expected: the guesses to go, on average."));
    explain_stop(console, ranking.stop,
                 position.is_listed() ? msg("the ranking is cut short and not exact")
                                      : msg("the ranking is estimated from a sample of them"));
    return Outcome::done;
  }
};

struct Batch {
  Notation notation;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const {
    Adviser adviser(console, options);
    ui::Prompt prompt(console);
    while (const std::optional<std::string> line = prompt.read(ui::tr("turns> "))) {
      try {
        const Deadline deadline = adviser.deadline();
        const Position position(notation.rules(),
                                read_turns(notation, words(*line), warnings_to(console)), deadline);
        adviser.print(notation, position, adviser.advise(position, deadline));
      } catch (const Error& error) {
        if (error.failure() == Failure::system) throw;
        ui::print_error_line(console, error.message());
      }
    }
    return Outcome::done;
  }
};

}  // namespace

Task solve(cli::Arguments& arguments) {
  return NextGuess{ProblemSource(arguments), {arguments, BookUse::all}};
}

Task solve_list(cli::Arguments& arguments) {
  const List list{ProblemSource(arguments), arguments.has(flags::count),
                  arguments.seconds(flags::time_to_list)};
  disregard_play(arguments);
  if (list.count_only && !list.source.names_a_code()) disregard_spelling(arguments);
  return list;
}

Task solve_facts(cli::Arguments& arguments) {
  disregard_play(arguments);
  return ListFacts{ProblemSource(arguments)};
}

Task solve_rank(cli::Arguments& arguments) {
  return Rank{ProblemSource(arguments),
              {arguments, BookUse::proofs},
              arguments.number(flags::top, 1, 1 << 30),
              arguments.has(flags::unique)};
}

Task solve_batch(cli::Arguments& arguments) {
  return Batch{stated_notation(arguments), {arguments, BookUse::all}};
}

}  // namespace bulls
