// The verbs that spread one proof over processes: split, work, pending and merge.
#include "core/solver/jobs/jobs.hpp"

#include <filesystem>

#include "cmd/activities/adviser.hpp"
#include "cmd/commands.hpp"
#include "cmd/solve/checkpoint_saver.hpp"
#include "cmd/solve/strategy_output.hpp"
#include "cmd/system/files.hpp"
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
  std::optional<std::string> checkpoints;

  [[nodiscard]] std::optional<std::string> checkpoint_path() const {
    if (!checkpoints) return std::nullopt;
    std::error_code failure;
    std::filesystem::create_directories(*checkpoints, failure);
    if (failure) {
      throw Error(Failure::system,
                  msg("cannot make the folder {}: {}", quote(*checkpoints), failure.message()));
    }
    return std::filesystem::path(*checkpoints) / file_name_of(job);
  }

  Outcome operator()(ui::Console& console) const {
    Solver solver(job.terms.variant(), job.options, resources);
    const std::optional<std::string> checkpoint = checkpoint_path();
    const JobResult result = [&] {
      std::optional<CheckpointSaver> saver;
      if (checkpoint) {
        saver.emplace(console, solver, job.position(), checkpoint,
                      [&] { return msg("job {} was stopped", job.number + 1); });
      }
      const SearchStatusLine progress(console, solver);
      return solver.work_on(job);
    }();
    print_opaque_line(console, "result", to_text(result));
    console.flush();
    std::error_code ignored;
    if (checkpoint) std::filesystem::remove(*checkpoint, ignored);
    return Outcome::done;
  }
};

// Gives `take` each line that is not blank. A folder stands for the files in it.
void for_each_line_in(std::span<const std::string> operands,
                      const std::function<void(std::string_view)>& take) {
  // A result holds a whole strategy, which under large rules outgrows the usual line.
  constexpr std::size_t longest_result = 16 << 20;
  for (const std::string& operand : operands) {
    for (const std::string& path :
         names_a_folder(operand) ? files_in(operand) : std::vector{operand}) {
      LineReader lines = open_operand(path);
      while (const std::optional<std::string_view> line = lines.next(longest_result))
        if (!trim(*line).empty()) located([&] { return lines.place(); }, [&] { take(*line); });
    }
  }
}

JobList jobs_in(const std::string& path) {
  JobList jobs;
  for_each_line_in({&path, 1}, [&](std::string_view line) { jobs.add(line); });
  located([&] { return printable(path); }, [&] { jobs.require_whole(); });
  return jobs;
}

struct ListPending {
  std::string jobs_path;
  std::vector<std::string> paths;

  Outcome operator()(ui::Console& console) const {
    JobList jobs = jobs_in(jobs_path);
    for_each_line_in(paths, [&](std::string_view line) { jobs.take_result(line); });
    for (const std::string& job : jobs.pending()) print_opaque_line(console, "job", job);
    return Outcome::done;
  }
};

struct Merge {
  StrategyOutput output;
  std::vector<std::string> paths;
  std::optional<std::string> jobs_path;
  Spelling spelling;
  ListResolver resolver;
  Resources resources;

  [[nodiscard]] Merger results() const {
    std::optional<JobList> jobs;
    if (jobs_path) jobs = jobs_in(*jobs_path);
    Merger merger;
    for_each_line_in(paths, [&](std::string_view line) {
      if (const std::optional<std::string_view> result = jobs ? jobs->take_result(line) : line)
        merger.add(parse_job_result(*result, resolver));
    });
    return merger;
  }

  Outcome operator()(ui::Console& console) const {
    const Merger merger = results();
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
  return Work{job, stated_resources(arguments), arguments.text(flags::job_checkpoints)};
}

Task solve_pending(cli::Arguments& arguments) {
  const std::optional<std::string> jobs = arguments.text(flags::jobs);
  if (!jobs) throw bad_input(msg("name the jobs from 'bulls solve split' with --jobs FILE"));
  return ListPending{*jobs, arguments.operands(1, cli::Arguments::any_number)};
}

Task solve_merge(cli::Arguments& arguments) {
  Merge merge{StrategyOutput(arguments),
              arguments.operands(1, cli::Arguments::any_number),
              arguments.text(flags::jobs),
              stated_spelling(arguments),
              ListFinder(arguments).keeping_to_flags(),
              stated_resources(arguments)};
  if (!merge.output.spells_codes()) disregard_spelling(arguments);
  return merge;
}

}  // namespace bulls
