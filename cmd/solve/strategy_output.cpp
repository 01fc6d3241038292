#include "cmd/solve/strategy_output.hpp"

#include <unistd.h>

#include "cmd/activities/adviser.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/spec/flags.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/rules/answer_type.hpp"

namespace bulls {
namespace {

void print_positions_as_json(ui::Console& console, const StrategyView& view) {
  walk(view.answer_kind, view.start, view.guesses, [&](const Step& step) {
    ui::Value::List turns;
    for (const Turn& turn : step.turns) turns.emplace_back(view.notation.format(turn));
    ui::print_json(console, {{"turns", turns},
                             {"guess", view.notation.format(step.guess)},
                             {"candidates", step.secrets}});
  });
}

}  // namespace

ui::Record summary_of(const GuessCounts& counts) {
  return {{"secrets", counts.games()},
          {"total", counts.total()},
          {"mean", counts.mean()},
          {"worst", counts.worst()},
          {"distribution", counts}};
}

ui::Record summary_of(ui::Console& console, const Problem& problem, const Strategy& strategy,
                      std::optional<Code> opening) {
  const GameTerms& terms = problem.terms;
  const ui::Progress progress(console, [] { return ui::tr("Counting the guesses"); });
  ui::Record summary =
      summary_of(count_guesses(terms.answer_kind(), problem.position, strategy.guesses));
  ui::append(summary, {{"exact", strategy.exact()},
                       ui::guess_policy_field(terms.guess_policy),
                       {"rules", console.for_people() ? rules_and_list_in_words(terms.rules)
                                                      : terms.rules.full_name()},
                       {"lower", strategy.lower},
                       {"cut_short", strategy.cut_short()}});
  add_worst_case(summary, strategy);
  if (opening) summary.push_back({"opening", problem.notation.format(*opening)});
  return summary;
}

Outcome report_none_below(ui::Console& console, const Problem& problem,
                          const SolverOptions& options, const Bounds& bounds) {
  const Total below = options.below.value_or(impossible);
  if (console.format() == ui::Format::json) {
    ui::Record record{{"secrets", problem.position.size()},
                      {"total", {}},
                      {"mean", {}},
                      {"worst", {}},
                      {"distribution", {}},
                      {"exact", false},
                      ui::guess_policy_field(problem.terms.guess_policy),
                      {"rules", problem.terms.rules.full_name()},
                      {"lower", bounds.lower},
                      {"cut_short", bounds.cut_short()}};
    if (options.opening) record.push_back({"opening", problem.notation.format(*options.opening)});
    ui::print_json(console, record);
  }
  if (bounds.stop == Stop::proved) {
    console.print_diagnostic(msg("proved: no such strategy has a total under {}", below));
    return Outcome::no;
  }
  console.print_diagnostic(msg(
      "no total under {} was found, but the search was not complete, so that is no proof", below));
  return Outcome::unfinished;
}

StrategyOutput::StrategyOutput(cli::Arguments& arguments)
    : summary_(arguments.has(flags::summary)),
      format_(arguments.choice<Format>(flags::format).value_or(Format::lines)),
      depth_(arguments.number(flags::depth, 1, max_turns)) {
  arguments.require_with(flags::depth, format_ == Format::dot, "--format dot");
  if (summary_) {
    arguments.disregard(flags::format);
    arguments.disregard(flags::depth);
  } else if (format_ != Format::lines && format_ != Format::json) {
    arguments.forbid_with(flags::json, flags::format);
  }
}

void StrategyOutput::require_expressible(const Variant& variant) const {
  if (format_ != Format::braces) return;
  Notation::for_braces(variant.rules);
  const AnswerType& type = type_of(variant.answer_kind);
  if (type.tells_positions)
    throw bad_input(msg("the braces format cannot hold colours; use lines"));
  if (type.has_one_count())
    throw bad_input(msg("the braces format needs both bulls and cows; use lines"));
}

void StrategyOutput::print(ui::Console& console, const Problem& problem, const Strategy& strategy,
                           std::optional<Code> opening) const {
  const StrategyView view{problem.notation, problem.terms.answer_kind(), problem.position,
                          strategy.guesses};
  if (summary_) {
    if (strategy.worst_case && console.for_people())
      console.print_wrapped(
          ui::tr("This strategy is for the worst case; its total need not be the least."));
    const char* for_people = strategy.worst_case
                                 ? "rules secrets total mean worst distribution exact among"
                                 : "rules secrets total mean worst distribution exact among lower";
    return ui::print_record(
        console, console.for_people() ? records::RecordKind{for_people} : records::strategy_summary,
        summary_of(console, problem, strategy, opening));
  }
  // On a terminal, the strategy itself shows how far it has got.
  std::optional<ui::Progress> progress;
  if (!is_terminal(STDOUT_FILENO))
    progress.emplace(console, [] { return ui::tr("Writing the strategy"); });
  const TextSink sink = [&](std::string_view text) { console.write(text); };
  switch (format_) {
    case Format::braces:
      return write_braces(view, sink);
    case Format::dot:
      return write_dot(view, depth_, sink);
    case Format::json:
      return write_json(view, sink);
    case Format::lines:
      break;
  }
  if (console.format() == ui::Format::json) return print_positions_as_json(console, view);
  write_lines(view, sink);
}

}  // namespace bulls
