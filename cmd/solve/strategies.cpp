// The verbs that deal in whole strategies: tree, verify, split, work and merge.

#include "cmd/commands.hpp"
#include "cmd/solve/options.hpp"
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

// Made before the work, so that a bad flag is not found after an hour's search.
class StrategyPrinter {
 public:
  explicit StrategyPrinter(const Context& context)
      : console_(context.console),
        summary_(context.arguments.has(flags::summary)),
        format_(context.arguments.choice(flags::format)),
        depth_(context.arguments.number(flags::depth, 1, max_turns)) {
    if (depth_ && format_ != "dot") throw bad_input(msg("{} needs {}", "--depth", "--format dot"));
    if (!summary_ && format_ != "lines" && console_.format() == ui::Format::json) {
      throw bad_input(msg("{} and {} cannot be used together", "--json",
                          std::string("--format ").append(format_)));
    }
  }

  void require_expressible(const Rules& rules, Level level) const {
    if (format_ != "braces") return;
    Notation::for_braces(rules);
    if (level == Level::easy)
      throw bad_input(msg("the braces format cannot hold colours; use lines"));
  }

  void print(const StrategyView& view, const Bounds& bounds, Among among) const {
    const TextSink sink = [&](std::string_view text) { console_.write(text); };
    if (summary_) {
      ui::Record summary = summary_of(count_guesses(view.level, view.start, view.guesses));
      summary.insert(summary.end(), {{"exact", bounds.exact()},
                                     ui::among_field(among),
                                     {"lower", bounds.lower},
                                     {"cut_short", bounds.cut_short()}});
      ui::print_record(console_, summary, console_.for_people() ? 8 : 6);
    } else if (console_.format() == ui::Format::json) {
      walk(view.level, view.start, view.guesses, [&](const Step& step) {
        ui::Value::List turns;
        for (const Turn& turn : step.turns) turns.emplace_back(view.notation.format(turn));
        ui::print_json(console_, {{"turns", turns},
                                  {"guess", view.notation.format(step.guess)},
                                  {"candidates", step.secrets}});
      });
    } else if (format_ == "dot") {
      write_dot(view, depth_, sink);
    } else {
      format_ == "braces" ? write_braces(view, sink) : write_lines(view, sink);
    }
  }

 private:
  ui::Console& console_;
  bool summary_;
  std::string_view format_;
  std::optional<std::size_t> depth_;
};

void print_opaque_line(ui::Console& console, std::string_view name, const std::string& line) {
  console.format() == ui::Format::json ? ui::print_json(console, {{name, line}})
                                       : console.write(line + '\n');
}

}  // namespace

Outcome solve_tree(Context& context) {
  const StrategyPrinter printer(context);
  const Problem problem = read_problem(context);
  Adviser adviser(context, problem.notation.rules(), BookUse::proofs);
  Solver& solver = adviser.for_position(problem.position);
  printer.require_expressible(solver.variant().rules, solver.variant().level);
  const Strategy strategy = [&] {
    const ui::Progress progress = search_progress(context.console, solver);
    return solver.strategy(problem.position,
                           context.arguments.has(flags::time) ? adviser.deadline() : Deadline());
  }();
  printer.print({problem.notation, solver.variant().level, problem.position, strategy.guesses},
                strategy, solver.variant().among);
  explain_stop(context.console, strategy.stop,
               msg("this is the best strategy found and not exact"));
  return strategy.cut_short() ? Outcome::unfinished : Outcome::done;
}

Outcome solve_verify(Context& context) {
  const std::vector<std::string_view> operands =
      context.arguments.operands(1, cli::Arguments::any_number);
  LineReader lines = open_operand(operands[0]);
  const Plan plan = read_plan(lines, {context.stated_rules(),
                                      context.alphabet(),
                                      {operands.begin() + 1, operands.end()},
                                      context.among()});
  const Plan::Verdict verdict =
      located([&] { return Message(lines.name()); }, [&] { return plan.replay(); });
  if (!verdict.start.empty())
    context.console.complain(
        msg("this strategy starts after {}", plan.notation().format(verdict.start)));
  if (verdict.unused_positions > 0) {
    context.console.warn(msg_n("{} position is never reached", "{} positions are never reached",
                               verdict.unused_positions));
  }
  ui::Record summary = summary_of(verdict.counts);
  summary.push_back(ui::among_field(verdict.among));
  ui::print_record(context.console, summary, context.console.for_people() ? 6 : 5);
  return Outcome::done;
}

Outcome solve_split(Context& context) {
  const Problem problem = read_problem(context);
  const Adviser adviser(context, problem.notation.rules(), BookUse::none);
  const std::vector<Job> jobs = [&] {
    const ui::Progress progress(context.console, [] { return ui::tr("Thinking"); });
    return plan_jobs(adviser.variant_for(problem.position), problem.notation.rules().preset,
                     adviser.options(), problem.position, context.resources());
  }();
  for (const Job& job : jobs) print_opaque_line(context.console, "job", to_text(job));
  return Outcome::done;
}

Outcome solve_work(Context& context) {
  const Job job = parse_job(context.arguments.operands(1, 1)[0]);
  Solver solver(job.variant, job.options, context.resources());
  const JobResult result = [&] {
    const ui::Progress progress = search_progress(context.console, solver);
    return solver.work_on(job);
  }();
  print_opaque_line(context.console, "result", to_text(result));
  return Outcome::done;
}

Outcome solve_merge(Context& context) {
  // A result holds a whole strategy, which under large rules outgrows the usual line.
  constexpr std::size_t longest_result = 16 << 20;
  const StrategyPrinter printer(context);
  Merger merger;
  for (const std::string_view path : context.arguments.operands(1, cli::Arguments::any_number)) {
    LineReader lines = open_operand(path);
    while (const std::optional<std::string> line = lines.next(longest_result)) {
      if (!trim(*line).empty())
        located([&] { return lines.place(); }, [&] { merger.add(parse_job_result(*line)); });
    }
  }
  const Job& job = merger.any_job();
  printer.require_expressible(job.rules(), job.variant.level);
  const Strategy strategy = merger.strategy();
  printer.print({context.notation(job.rules()), job.variant.level, Position(job.rules(), job.turns),
                 strategy.guesses},
                strategy, job.variant.among);
  return Outcome::done;
}

}  // namespace bulls
