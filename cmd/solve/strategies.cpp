// The verbs that deal in whole strategies: tree, verify, split, work and merge.

#include "cmd/commands.hpp"
#include "cmd/solve/adviser.hpp"
#include "cmd/solve/proof_keeper.hpp"
#include "cmd/ui/language.hpp"
#include "core/solver/jobs/merger.hpp"
#include "core/solver/jobs/text.hpp"
#include "core/solver/strategy/text.hpp"
#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"
#include "core/verify/plan_reader.hpp"

namespace bulls {
namespace {

ui::Record summary_of(const GuessCounts& counts) {
  return {{"secrets", counts.games()},
          {"total", counts.total()},
          {"mean", counts.mean()},
          {"worst", counts.worst()},
          {"distribution", counts}};
}

enum class StrategyFormat { lines, braces, dot, json };

// How a strategy is to be written.
class StrategyOutput {
 public:
  explicit StrategyOutput(cli::Arguments& arguments)
      : summary_(arguments.has(flags::summary)),
        format_(arguments.choice<StrategyFormat>(flags::format).value_or(StrategyFormat::lines)),
        depth_(arguments.number(flags::depth, 1, max_turns)) {
    arguments.require_with(flags::depth, format_ == StrategyFormat::dot, "--format dot");
    if (summary_) {
      arguments.disregard(flags::format);
      arguments.disregard(flags::depth);
    } else if (format_ != StrategyFormat::lines && format_ != StrategyFormat::json) {
      arguments.forbid_with(flags::json, {&flags::format});
    }
  }

  [[nodiscard]] bool spells_codes() const { return !summary_ && format_ != StrategyFormat::braces; }

  // Asked before the work, so that a bad flag is not found after an hour's search.
  void require_expressible(const Variant& variant) const {
    if (format_ != StrategyFormat::braces) return;
    Notation::for_braces(variant.rules);
    if (variant.level == Level::easy)
      throw bad_input(msg("the braces format cannot hold colours; use lines"));
  }

  void print(ui::Console& console, const Problem& problem, const Variant& variant,
             const Strategy& strategy) const {
    const StrategyView view{problem.notation, variant.level, problem.position, strategy.guesses};
    const TextSink sink = [&](std::string_view text) { console.write(text); };
    if (summary_) {
      ui::Record summary = summary_of(count_guesses(view.level, view.start, view.guesses));
      summary.insert(summary.end(), {{"exact", strategy.exact()},
                                     ui::among_field(variant.among),
                                     {"lower", strategy.lower},
                                     {"cut_short", strategy.cut_short()}});
      add_worst_case(summary, strategy);
      if (strategy.worst_case && console.for_people()) {
        // Beside it, `exact` would seem to speak of the total.
        std::erase_if(summary, [](const ui::Field& field) { return field.name == "lower"; });
        console.say_wrapped(
            ui::tr("This strategy is for the worst case; its total need not be the least."));
      }
      ui::print_record(console, summary, console.for_people() ? (strategy.worst_case ? 7 : 8) : 6);
    } else if (format_ == StrategyFormat::json) {
      write_json(view, sink);
    } else if (console.format() == ui::Format::json) {
      walk(view.level, view.start, view.guesses, [&](const Step& step) {
        ui::Value::List turns;
        for (const Turn& turn : step.turns) turns.emplace_back(view.notation.format(turn));
        ui::print_json(console, {{"turns", turns},
                                 {"guess", view.notation.format(step.guess)},
                                 {"candidates", step.secrets}});
      });
    } else if (format_ == StrategyFormat::dot) {
      write_dot(view, depth_, sink);
    } else {
      format_ == StrategyFormat::braces ? write_braces(view, sink) : write_lines(view, sink);
    }
  }

 private:
  bool summary_;
  StrategyFormat format_;
  std::optional<std::size_t> depth_;
};

void print_opaque_line(ui::Console& console, std::string_view name, const std::string& line) {
  console.format() == ui::Format::json ? ui::print_json(console, {{name, line}})
                                       : console.write(line + '\n');
}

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

struct PlanJobs {
  ProblemSource source;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const {
    const Problem problem = source.load(console);
    const std::vector<Job> jobs = [&] {
      const ui::Progress progress(console, [] { return ui::tr("Thinking"); });
      return plan_jobs(options.variant_for(problem.position), problem.notation.rules().preset,
                       options.solver, problem.position, options.resources);
    }();
    for (const Job& job : jobs) print_opaque_line(console, "job", to_text(job));
    return Outcome::done;
  }
};

struct Work {
  Job job;
  Resources resources;

  Outcome operator()(ui::Console& console) const {
    Solver solver(job.variant, job.options, resources);
    const JobResult result = [&] {
      const SearchProgress progress(console, solver);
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

  Outcome operator()(ui::Console& console) const {
    // A result holds a whole strategy, which under large rules outgrows the usual line.
    constexpr std::size_t longest_result = 16 << 20;
    Merger merger;
    for (const std::string& path : paths) {
      LineReader lines = open_operand(path);
      while (const std::optional<std::string_view> line = lines.next(longest_result)) {
        if (!trim(*line).empty())
          located([&] { return lines.place(); }, [&] { merger.add(parse_job_result(*line)); });
      }
    }
    const Job& job = merger.any_job();
    output.require_expressible(job.variant);
    output.print(console, {Notation(job.rules(), spelling), Position(job.rules(), job.turns)},
                 job.variant, merger.strategy());
    return Outcome::done;
  }
};

void disregard_among(cli::Arguments& arguments) {
  for (const cli::Flag* flag : {&flags::hard, &flags::candidates_only, &flags::free_guesses})
    arguments.disregard(*flag,
                        msg("the jobs allow the guesses that 'bulls solve split' was given"));
}

}  // namespace

Task solve_tree(cli::Arguments& arguments) {
  const Tree tree{StrategyOutput(arguments),
                  ProblemSource(arguments),
                  {arguments, BookUse::proofs},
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

Task solve_split(cli::Arguments& arguments) {
  const PlanJobs plan{ProblemSource(arguments), {arguments, BookUse::none}};
  if (!plan.source.names_a_code()) disregard_spelling(arguments);
  return plan;
}

Task solve_work(cli::Arguments& arguments) {
  disregard_among(arguments);
  return Work{parse_job(arguments.operands(1, 1)[0]), stated_resources(arguments)};
}

Task solve_merge(cli::Arguments& arguments) {
  const Merge merge{StrategyOutput(arguments), arguments.operands(1, cli::Arguments::any_number),
                    stated_spelling(arguments)};
  disregard_among(arguments);
  if (!merge.output.spells_codes()) disregard_spelling(arguments);
  return merge;
}

}  // namespace bulls
