// The verbs that spread one proof over processes: split, work and merge.
#include "core/solver/jobs/jobs.hpp"
#include "cmd/activities/adviser.hpp"
#include "cmd/commands.hpp"
#include "cmd/solve/strategy_output.hpp"
#include "cmd/ui/language.hpp"
#include "core/solver/jobs/text.hpp"
#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

void print_opaque_line(ui::Console& console, const char* name, const std::string& line) {
  if (console.format() == ui::Format::json) {
    ui::print_json(console, {{name, line}});
  } else {
    console.write(line + '\n');
  }
}

struct PlanJobs {
  ProblemSource source;
  SolveOptions options;
  ProofScope scope;

  Outcome operator()(ui::Console& console) const {
    Planning planning{options.seconds ? Deadline::in(*options.seconds) : Deadline()};
    const Problem problem = source.load(console);
    const std::vector<Job> jobs = [&] {
      const ui::Progress progress(console, [&] {
        return ui::tr("Dividing the work; jobs so far: {}", planning.jobs.load());
      });
      return plan_jobs(problem.terms, scope.applied_to(options, problem), problem.position,
                       options.resources, &planning);
    }();
    for (const Job& job : jobs) print_opaque_line(console, "job", to_text(job));
    if (planning.is_cut_short)
      console.print_diagnostic(
          msg("time ran out, so some jobs are large; together they are still the whole proof"));
    return Outcome::done;
  }
};

struct Work {
  Job job;
  Resources resources;

  Outcome operator()(ui::Console& console) const {
    Solver solver(job.terms.variant(), job.options, resources);
    const JobResult result = [&] {
      const SearchStatusLine progress(console, solver);
      return solver.work_on(job);
    }();
    print_opaque_line(console, "result", to_text(result));
    return Outcome::done;
  }
};

struct Merge {
  StrategyOutput output;
  std::vector<std::string> paths;
  Spelling spelling;
  ListResolver resolver;
  Resources resources;

  Outcome operator()(ui::Console& console) const {
    // A result holds a whole strategy, which under large rules outgrows the usual line.
    constexpr std::size_t longest_result = 16 << 20;
    Merger merger;
    for (const std::string& path : paths) {
      LineReader lines = open_operand(path);
      while (const std::optional<std::string_view> line = lines.next(longest_result)) {
        if (!trim(*line).empty())
          located([&] { return lines.place(); },
                  [&] { merger.add(parse_job_result(*line, resolver)); });
      }
    }
    const Job& job = merger.any_job();
    output.require_expressible(job.terms.variant());
    const Problem problem{job.terms, Notation(job.rules(), spelling),
                          Position(job.rules(), job.turns)};
    const Strategy strategy = merger.strategy(resources);
    if (strategy.guesses.empty()) return report_none_below(console, problem, job.options, strategy);
    output.print(console, problem, strategy, job.options.opening);
    return Outcome::done;
  }
};

}  // namespace

Task solve_split(cli::Arguments& arguments) {
  PlanJobs plan{ProblemSource(arguments),
                SolveOptions(arguments, BookUse::none, flags::time_to_plan), ProofScope(arguments)};
  if (!plan.source.names_a_code() && !plan.scope.names_a_code()) disregard_spelling(arguments);
  return plan;
}

Task solve_work(cli::Arguments& arguments) {
  const Job job = parse_job(arguments.operands(1, 1)[0], ListFinder(arguments).keeping_to_flags());
  return Work{job, stated_resources(arguments)};
}

Task solve_merge(cli::Arguments& arguments) {
  Merge merge{StrategyOutput(arguments), arguments.operands(1, cli::Arguments::any_number),
              stated_spelling(arguments), ListFinder(arguments).keeping_to_flags(),
              stated_resources(arguments)};
  if (!merge.output.spells_codes()) disregard_spelling(arguments);
  return merge;
}

}  // namespace bulls
