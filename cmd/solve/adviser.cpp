#include "cmd/solve/adviser.hpp"

#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::string progress_of(const Solver& solver) {
  const Headway headway = solver.headway();
  if (!headway.upper && !headway.worst) {
    const std::uint64_t nodes = solver.nodes();
    return nodes == 0 ? ui::tr("Thinking")
                      : ui::tr_n("Searched {} position", "Searched {} positions", nodes);
  }
  std::string text =
      !headway.worst  ? ui::tr("Best {}, at least {}", headway.upper.value_or(0), headway.lower)
      : headway.upper ? ui::tr("Worst case {}, best {} at it", *headway.worst, *headway.upper)
                      : ui::tr("Worst case at least {}", *headway.worst);
  const auto& [first, second] = headway.tallies;
  if (first.guesses > 0) text = ui::tr("{}; tried {}/{}", text, first.tried, first.guesses);
  if (second.guesses > 0) text = ui::tr("{}, then {}/{}", text, second.tried, second.guesses);
  return text;
}

}  // namespace

Advice Adviser::advise(const Position& position, Deadline deadline) {
  Solver& solver = solver_for(position);
  const Advice advice = [&] {
    const SearchProgress progress(console_, solver);
    return solver.advise(position, deadline);
  }();
  explain_stop(console_, advice.stop, msg("this is the best guess found and not exact"));
  return advice;
}

void Adviser::print(const Notation& notation, const Position& position, const Advice& advice) {
  if (console_.format() != ui::Format::json)
    return console_.say(ui::code_for_people(console_, notation, advice.guess));
  ui::Record record{{"guess", notation.format(advice.guess)},
                    {"candidates", position.count().value},
                    {"possible", position.may_be(advice.guess)},
                    {"strategy", name_in(method_names, options_.solver.method)},
                    {"exact", advice.exact()},
                    {"cut_short", advice.cut_short()}};
  if (options_.solver.method == Method::optimal) {
    record.insert(record.end(), {{"total", advice.upper},
                                 {"expected", mean_guesses(advice.upper, position.count().value)}});
  }
  record.insert(record.end(), {ui::among_field(options_.among),
                               {"lower", advice.lower},
                               {"counted", position.count().is_exact}});
  add_worst_case(record, advice);
  ui::print_json(console_, record);
}

void add_worst_case(ui::Record& record, const Bounds& bounds) {
  if (!bounds.worst_case) return;
  if (std::none_of(record.begin(), record.end(),
                   [](const auto& field) { return field.name == "worst"; }))
    record.push_back({"worst", bounds.worst_case->guesses});
  record.push_back({"at_worst", bounds.worst_case->secrets});
}

void explain_stop(ui::Console& console, Stop stop, const Message& result) {
  switch (stop) {
    case Stop::out_of_time:
      return console.complain(msg("time ran out, so {}; --time allows more", result));
    case Stop::book:
      return console.complain(msg("this position is too large for a proof, so {}", result));
    case Stop::too_many_secrets:
      return console.complain(msg("this position has too many secrets to search, so {}", result));
    case Stop::too_many_guesses:
      return console.complain(msg("there are too many guesses to try them all, so {}", result));
    case Stop::proved:
    case Stop::heuristic:
    case Stop::narrow:
    case Stop::cancelled:
      break;  // It is what was asked for.
  }
}

SearchProgress::SearchProgress(ui::Console& console, const Solver& solver)
    : solver_(solver), progress_(console, [&solver] { return progress_of(solver); }) {}

SearchProgress::~SearchProgress() {
  log_line(formatted("nodes: {}", solver_.nodes()));
}

}  // namespace bulls
