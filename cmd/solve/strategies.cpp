// The verbs that deal in whole strategies: tree and verify.

#include <utility>

#include "cmd/activities/adviser.hpp"
#include "cmd/commands.hpp"
#include "cmd/solve/checkpoint_saver.hpp"
#include "cmd/solve/strategy_output.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/timer.hpp"
#include "cmd/ui/console.hpp"
#include "core/solver/solver.hpp"
#include "core/solver/strategy.hpp"
#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_reader.hpp"

namespace bulls {
namespace {

Message bounds_at_stop(const SearchProgress& progress) {
  if (progress.worst && progress.upper) {
    return msg("stopped; the least worst case is {}, and the fewest secrets at it so far are {}",
               *progress.worst, *progress.upper);
  }
  if (progress.worst) return msg("stopped; the worst case is at least {}", *progress.worst);
  if (progress.upper) {
    return msg("stopped; the best total so far is {}, and none can be below {}", *progress.upper,
               progress.lower);
  }
  return msg("stopped before any whole strategy was found; no total can be below {}",
             progress.lower);
}

struct Tree {
  StrategyOutput output;
  ProblemSource source;
  SolveOptions options;
  std::optional<std::string> checkpoint;
  ProofScope scope;

  // With a `table`, the summary is one of its records.
  Outcome operator()(ui::Console& console, ui::RecordList* table = nullptr) const {
    const Deadline deadline =
        options.seconds ? deadline_after_reading_lists(*options.seconds) : Deadline();
    const Problem problem = source.load(console);
    Solver solver(problem.terms.variant(), scope.applied_to(options, problem), options.resources);
    output.require_expressible(solver.variant());
    const Strategy strategy = [&] {
      std::optional<CheckpointSaver> saver;
      if (options.solver.method == Method::optimal)
        saver.emplace(console, solver, problem.position, checkpoint,
                      [&] { return bounds_at_stop(solver.progress()); });
      const SearchStatusLine progress(console, solver);
      constexpr double unnoticed_delay = 0.2;
      const Timer reminder(deadline.seconds_left() + unnoticed_delay, [&] {
        console.print_diagnostic(
            msg("time ran out; completing the strategy by the cheapest means"));
        return std::nullopt;
      });
      return solver.strategy(problem.position, deadline);
    }();
    if (strategy.guesses.empty())
      return report_none_below(console, problem, solver.options(), strategy);
    if (table != nullptr) {
      table->add(summary_of(console, problem, strategy, solver.options().opening));
    } else {
      output.print(console, problem, strategy, solver.options().opening);
    }
    if (problem.terms.limit() && !solver.options().max_guesses)
      warn_if_beyond_tries(
          console, problem,
          count_guesses(problem.terms.answer_kind(), problem.position, strategy.guesses)
              .worst()
              .value_or(0));
    explain_stop(console, strategy.stop, msg("this is the best strategy found and not exact"));
    return strategy.cut_short() ? Outcome::unfinished : Outcome::done;
  }
};

// A summary for each of several rules.
struct Trees {
  std::vector<std::pair<std::string, Tree>> by_rules;

  Outcome operator()(ui::Console& console) const {
    constexpr records::RecordKind for_people{"rules secrets total mean worst exact lower"};
    ui::RecordList table(console, console.for_people() ? for_people : records::strategy_summary);
    Outcome outcome = Outcome::done;
    for (const auto& [rules, tree] : by_rules) {
      Outcome own = Outcome::no;
      try {
        own = tree(console, &table);
      } catch (const Error& error) {
        if (error.failure() == Failure::system) throw;
        // The other rules may have taken hours, so their records are not thrown away.
        console.print_diagnostic(error.at(rules).message());
        if (error.failure() != Failure::no)
          own = error.failure() == Failure::unfinished ? Outcome::unfinished
                                                       : Outcome::partly_refused;
      }
      if (outcome == Outcome::done) outcome = own;
      console.flush();
    }
    table.finish();
    return outcome;
  }
};

struct Verify {
  std::vector<std::string> operands;  // The file, then any turns.
  ReadOptions reading;

  Outcome operator()(ui::Console& console) const {
    LineReader lines = open_operand(operands[0]);
    const StrategyTree tree = read_strategy(lines, {reading.assumed,
                                                    reading.spelling,
                                                    {operands.begin() + 1, operands.end()},
                                                    reading.resolver});
    const StrategyTree::Verdict verdict = tree.replay(lines);
    if (!verdict.start.empty())
      console.print_diagnostic(
          msg("this strategy starts after {}", tree.notation().format(verdict.start)));
    if (verdict.unused_positions > 0) {
      console.print_warning(msg_n("{} position is never reached", "{} positions are never reached",
                                  verdict.unused_positions));
    }
    ui::Record summary = summary_of(verdict.counts);
    summary.push_back(ui::guess_policy_field(verdict.guess_policy));
    ui::print_record(console, records::verified_strategy, summary,
                     console.for_people() ? "among" : "");
    return Outcome::done;
  }
};

Tree stated_tree(cli::Arguments& arguments) {
  Tree tree{StrategyOutput(arguments), ProblemSource(arguments),
            SolveOptions(arguments, BookUse::proofs, flags::time_for_tree),
            stated_checkpoint(arguments), ProofScope(arguments)};
  const SolverOptions& solver = tree.options.solver;
  for (const cli::Flag* flag : {&flags::tries, &flags::below, &flags::checkpoint})
    arguments.require_with(*flag, solver.method == Method::optimal, "--strategy optimal");
  arguments.require_with(flags::below, solver.objective == Objective::total, "--objective total");
  if (!tree.output.spells_codes() && !tree.source.names_a_code() && !tree.scope.names_a_code())
    disregard_spelling(arguments);
  return tree;
}

}  // namespace

Task solve_tree(cli::Arguments& arguments) {
  const std::string names = arguments.text(flags::rules).value_or("");
  if (names.find(',') == std::string::npos) return stated_tree(arguments);
  if (!arguments.has(flags::summary))
    throw bad_input(msg("a strategy is for one game, so several --rules need --summary"));
  for (const cli::Flag* flag : {&flags::checkpoint, &flags::from})
    arguments.require_with(*flag, false, msg("--rules with one name"));
  const cli::Arguments whole = arguments;
  Trees trees;
  for (const std::string_view name : fields(names, ',')) {
    arguments = whole.with(flags::rules, trim(name));
    trees.by_rules.emplace_back(printable(trim(name)), stated_tree(arguments));
  }
  return trees;
}

Task solve_verify(cli::Arguments& arguments) {
  const ListFinder finder(arguments);
  Verify verify{arguments.operands(1, cli::Arguments::any_number),
                stated_reading(arguments, finder)};
  verify.reading.resolver = finder.keeping_to_flags();
  return verify;
}

}  // namespace bulls
