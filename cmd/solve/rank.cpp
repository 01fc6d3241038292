#include "cmd/activities/adviser.hpp"
#include "cmd/solve/commands.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/pegs.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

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
      ui::Record record{{"guess", ui::Painted{ui::code_for_people(console, notation, guess.guess)}},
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
      console.tell(
          ui::tr("parts: how many answers it can get; largest: the most secrets that one leaves; "
                 "bits: what it tells you; expected: the guesses to go, on average."));
    if (console.for_people() && by_worst_case)
      console.tell(
          ui::tr("worst: the most guesses to go; at worst: the secrets that need so many."));
    explain_stop(console, ranking.stop,
                 position.is_listed() ? msg("the ranking is cut short and not exact")
                                      : msg("the ranking is estimated from a sample of them"));
    return Outcome::done;
  }
};

}  // namespace

Task solve_rank(cli::Arguments& arguments) {
  if (arguments.choice<Objective>(flags::objective) == Objective::worst)
    arguments.forbid_with(flags::objective, {&flags::tries});
  if (arguments.choice<Method>(flags::strategy) == Method::random)
    throw bad_input(msg(
        "random play ranks no guess above another; 'bulls solve list' shows what it draws from"));
  return Rank{ProblemSource(arguments),
              {arguments, BookUse::proofs},
              arguments.number(flags::top, 1, 1 << 30),
              arguments.has(flags::unique)};
}

}  // namespace bulls
