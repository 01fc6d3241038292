// The verbs that choose the next guess: solve, batch and rank.

#include "cmd/activities/adviser.hpp"
#include "cmd/commands.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/support/format.hpp"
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
  if (notation.uses_pegs())
    console.print_to_stderr(ui::translate(peg_names(notation, advice.guess)));
  if (position.is_won()) return console.print_to_stderr(ui::tr("The game is already won."));
  if (!position.may_be(advice.guess))
    console.print_to_stderr(
        ui::tr("This guess cannot be the secret. It is played for what its answer will show."));
  const Message secrets = ui::possible_secrets_in_words(position.count());
  const std::optional<double> mean = mean_guesses(advice.upper, position.count().value);
  if (advice.lost > 0) {
    return console.print_to_stderr(ui::tr(
        advice.exact() ? translatable("{}; proved best, and it finds {} of them within the tries")
                       : translatable("{}; it finds {} of them within the tries"),
        secrets, static_cast<Total>(position.count().value) - advice.lost));
  }
  if (advice.worst_case && advice.exact()) {
    return console.print_to_stderr(
        ui::tr("{}; proved best for the worst case: at most {} guesses to go (secrets that need so "
               "many: {})",
               secrets, advice.worst_case->guesses, advice.worst_case->secrets));
  }
  if (!mean || !advice.exact()) return console.print_to_stderr(ui::translate(secrets));
  console.print_to_stderr(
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

struct Rank {
  ProblemSource source;
  SolveOptions options;
  std::optional<std::size_t> top;
  bool unique;

  Outcome operator()(ui::Console& console) const {
    const Problem problem = source.load(console, options.seconds_a_guess());
    const auto& [terms, notation, position, deadline] = problem;
    if (position.count().value > max_listed_secrets) throw too_many_possible_secrets();
    Adviser adviser(console, options);
    Solver& solver = adviser.solver_for(terms);
    const bool by_worst_case = options.solver.objective == Objective::worst;
    const TriesLeft tries =
        by_worst_case ? std::nullopt : terms.tries_after(position.turns().size());
    const Ranking ranking = [&, &start = position, &limit = deadline] {
      const SearchStatusLine progress(console, solver);
      return solver.rank(start, {!top && console.for_people() ? 10 : top, unique, tries}, limit);
    }();
    ui::RecordList list(console, records::ranked_guess,
                        formatted("{} {} {}", by_worst_case ? "worst at_worst" : "",
                                  unique ? "count" : "", tries ? "wins" : ""));
    for (const RankedGuess& guess : ranking.guesses) {
      ui::Record record{{"guess", ui::styled_code(console, notation, guess.guess)},
                        {"possible", guess.possible},
                        {"parts", guess.parts},
                        {"largest", guess.largest},
                        {"bits", guess.bits},
                        {"expected", mean_guesses(guess.total, position.count().value)},
                        {"expected_size", guess.expected_size},
                        {"total", guess.total},
                        {"exact", ranking.stop == Stop::proved},
                        ui::guess_policy_field(terms.guess_policy),
                        {"counted", guess.is_counted}};
      if (tries) record.insert(record.begin() + 6, wins_field(position, guess.total, guess.lost));
      if (unique) record.insert(record.begin() + 6, {"count", guess.count});
      if (by_worst_case) {
        const std::optional<WorstCase>& worst = guess.worst_case;
        record.insert(record.begin() + 6,
                      {{"worst", worst ? ui::Value(worst->guesses) : ui::Value()},
                       {"at_worst", worst ? ui::Value(worst->secrets) : ui::Value()}});
      }
      list.add(record);
    }
    list.finish();
    if (!ranking.guesses.empty() && ranking.guesses[0].worst_case)
      warn_if_beyond_tries(console, problem, ranking.guesses[0].worst_case->guesses);
    if (console.for_people())
      console.print_to_stderr(
          ui::tr("parts: how many answers it can get; largest: the most secrets that one leaves; "
                 "bits: what it tells you; expected: the guesses to go, on average."));
    if (console.for_people() && by_worst_case)
      console.print_to_stderr(
          ui::tr("worst: the most guesses to go; at worst: the secrets that need so many."));
    explain_stop(console, ranking.stop,
                 position.is_listed() ? msg("the ranking is cut short and not exact")
                                      : msg("the ranking is estimated from a sample of them"));
    return Outcome::done;
  }
};

}  // namespace

// The verbs that give the next guess: solve and batch.

Task solve(cli::Arguments& arguments) {
  return NextGuess{ProblemSource(arguments), {arguments, BookUse::all}};
}

Task solve_batch(cli::Arguments& arguments) {
  return Batch{stated_reading(arguments), {arguments, BookUse::all}};
}

Task solve_rank(cli::Arguments& arguments) {
  if (arguments.choice<Objective>(flags::objective) == Objective::worst)
    arguments.forbid_with(flags::objective, flags::tries);
  if (arguments.choice<Method>(flags::strategy) == Method::random)
    throw bad_input(msg(
        "random play ranks no guess above another; 'bulls solve list' shows what it draws from"));
  return Rank{ProblemSource(arguments),
              {arguments, BookUse::proofs},
              arguments.number(flags::top, 1, 1 << 30),
              arguments.has(flags::unique)};
}

}  // namespace bulls
