// The verbs that deal in whole strategies: tree and verify.

#include "cmd/commands.hpp"
#include "cmd/solve/adviser.hpp"
#include "cmd/solve/proof_keeper.hpp"
#include "cmd/solve/strategy_output.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/line_reader.hpp"
#include "core/verify/plan_reader.hpp"

namespace bulls {
namespace {

struct Tree {
  StrategyOutput output;
  ProblemSource source;
  SolveOptions options;
  std::optional<std::string> checkpoint;

  Outcome operator()(ui::Console& console) const {
    const Deadline deadline = options.seconds ? Deadline::in(*options.seconds) : Deadline();
    const Problem problem = source.load(console);
    Solver solver(options.variant_for(problem.position), options.solver, options.resources);
    output.require_expressible(solver.variant());
    const Strategy strategy = [&] {
      std::optional<ProofKeeper> keeper;
      if (options.solver.method == Method::optimal)
        keeper.emplace(console, solver, problem.position, checkpoint);
      const SearchProgress progress(console, solver);
      constexpr double unnoticed_delay = 0.2;
      const Alarm reminder(deadline.seconds_left() + unnoticed_delay, [&] {
        console.complain(msg("time ran out; completing the strategy by the cheapest means"));
        return std::nullopt;
      });
      return solver.strategy(problem.position, deadline);
    }();
    output.print(console, problem, solver.variant(), strategy);
    explain_stop(console, strategy.stop, msg("this is the best strategy found and not exact"));
    return strategy.cut_short() ? Outcome::unfinished : Outcome::done;
  }
};

struct Verify {
  std::vector<std::string> operands;  // The file, then any turns.
  ReadOptions reading;
  Among allowed;

  Outcome operator()(ui::Console& console) const {
    LineReader lines = open_operand(operands[0]);
    const Plan plan = read_plan(
        lines, {reading.rules, reading.spelling, {operands.begin() + 1, operands.end()}, allowed});
    const Plan::Verdict verdict = plan.replay(lines);
    if (!verdict.start.empty())
      console.complain(msg("this strategy starts after {}", plan.notation().format(verdict.start)));
    if (verdict.unused_positions > 0) {
      console.warn(msg_n("{} position is never reached", "{} positions are never reached",
                         verdict.unused_positions));
    }
    ui::Record summary = summary_of(verdict.counts);
    summary.push_back(ui::among_field(verdict.among));
    ui::print_record(console, summary, console.for_people() ? 6 : 5);
    return Outcome::done;
  }
};

}  // namespace

Task solve_tree(cli::Arguments& arguments) {
  const Tree tree{StrategyOutput(arguments),
                  ProblemSource(arguments),
                  {arguments, BookUse::proofs, flags::time_for_tree},
                  arguments.text(flags::checkpoint)};
  arguments.require_with(flags::checkpoint, tree.options.solver.method == Method::optimal,
                         "--strategy optimal");
  if (tree.checkpoint == "-" || tree.checkpoint == "")
    throw bad_input(msg("--checkpoint needs the name of a file"));
  if (!tree.output.spells_codes() && !tree.source.names_a_code()) disregard_spelling(arguments);
  return tree;
}

Task solve_verify(cli::Arguments& arguments) {
  return Verify{arguments.operands(1, cli::Arguments::any_number), stated_reading(arguments),
                stated_among(arguments)};
}

}  // namespace bulls
