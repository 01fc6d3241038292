#include "cmd/activities/adviser.hpp"

#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_tree.hpp"

namespace bulls {
namespace {

std::string progress_of(const Solver& solver) {
  const SearchProgress progress = solver.progress();
  if (!progress.upper && !progress.worst) {
    const std::uint64_t nodes = solver.nodes();
    return nodes == 0 ? ui::tr("Thinking")
                      : ui::tr_n("Searched {} position", "Searched {} positions", nodes);
  }
  std::string text =
      !progress.worst  ? ui::tr("Best {}, at least {}", progress.upper.value_or(0), progress.lower)
      : progress.upper ? ui::tr("Worst case {}, best {} at it", *progress.worst, *progress.upper)
                       : ui::tr("Worst case at least {}", *progress.worst);
  const auto& [first, second] = progress.guesses_tried;
  if (first.guesses > 0) text = ui::tr("{}; tried {}/{}", text, first.tried, first.guesses);
  if (second.guesses > 0) text = ui::tr("{}, then {}/{}", text, second.tried, second.guesses);
  return text;
}

}  // namespace

Advice Adviser::search(const GameTerms& terms, const Position& position, Deadline deadline,
                       std::span<const Code> skipped) {
  const auto is_skipped = [&](Code guess) { return std::ranges::count(skipped, guess) > 0; };
  if (options_.given_strategy != nullptr) {
    const Code guess = options_.given_strategy->guess_after(position.turns());
    if (is_skipped(guess)) throw bad_input(msg("a strategy file has no other guess to give"));
    return {{0, std::nullopt, Stop::heuristic}, guess};
  }
  Solver& solver = solver_for(terms);
  const TriesLeft tries = terms.tries_after(position.turns().size());
  Advice advice =
      solver.advise(position, skipped.empty() ? deadline : deadline.portion(0.5), tries);
  if (!is_skipped(advice.guess)) return advice;

  // The lower bound still holds. Later guesses may be among the skipped, so nothing is proved.
  advice.stop = Stop::narrow;
  advice.upper.reset();
  advice.worst_case.reset();
  const Method method = options_.solver.method;
  if (position.is_listed() && method != Method::random) {
    for (const RankedGuess& ranked :
         solver.rank(position, {.top = skipped.size() + 1, .tries = tries}, deadline).guesses) {
      // A guess that every secret answers alike would waste a try.
      if (is_skipped(ranked.guess) || (ranked.parts < 2 && !ranked.possible)) continue;
      advice.guess = ranked.guess;
      return advice;
    }
  }
  const Secrets& known = position.known_secrets();
  const auto other = std::ranges::find_if_not(known, is_skipped);
  if (other != known.end()) advice.guess = *other;
  return advice;
}

Advice Adviser::advise(const GameTerms& terms, const Position& position, Deadline deadline,
                       std::span<const Code> skipped) {
  if (options_.given_strategy != nullptr) return search(terms, position, deadline, skipped);
  const Advice advice = [&] {
    const SearchStatusLine progress(console_, solver_for(terms));
    return search(terms, position, deadline, skipped);
  }();
  explain_stop(console_, advice.stop, msg("this is the best guess found and not exact"));
  return advice;
}

void Adviser::print(const GameTerms& terms, const Notation& notation, const Position& position,
                    const Advice& advice) {
  if (console_.format() != ui::Format::json)
    return console_.print(ui::styled_code(console_, notation, advice.guess));
  const bool is_given = options_.given_strategy != nullptr;
  ui::Record record{{"guess", notation.format(advice.guess)},
                    {"candidates", position.count().value},
                    {"possible", position.may_be(advice.guess)},
                    {"strategy", is_given ? "file" : name_in(method_names, options_.solver.method)},
                    {"exact", advice.exact()},
                    {"cut_short", advice.cut_short()}};
  if (options_.solver.method == Method::optimal && !is_given) {
    ui::append(record, {{"total", advice.upper},
                        {"expected", mean_guesses(advice.upper, position.count().value)}});
  }
  ui::append(record, {ui::guess_policy_field(terms.guess_policy),
                      {"lower", advice.lower},
                      {"counted", position.count().is_exact}});
  if (terms.tries_after(position.turns().size()))
    record.push_back(wins_field(position, advice.upper, advice.lost));
  add_worst_case(record, advice);
  ui::print_json(console_, record);
}

ui::Field wins_field(const Position& position, std::optional<Total> total, Total lost) {
  return {"wins",
          total ? ui::Value(static_cast<Total>(position.count().value) - lost) : ui::Value()};
}

void add_worst_case(ui::Record& record, const Bounds& bounds) {
  if (!bounds.worst_case) return;
  if (std::none_of(record.begin(), record.end(),
                   [](const auto& field) { return field.name == "worst"; }))
    record.push_back({"worst", bounds.worst_case->guesses});
  record.push_back({"at_worst", bounds.worst_case->secrets});
}

void warn_if_beyond_tries(ui::Console& console, const Problem& problem, std::size_t guesses) {
  if (const TriesLeft left = problem.terms.tries_after(problem.position.turns().size());
      left && guesses > *left)
    console.print_warning(
        msg("some secrets need {} more guesses, and the game has only {} left", guesses, *left));
}

void explain_stop(ui::Console& console, Stop stop, const Message& result) {
  log_line(formatted("stop: {}", name_in(stop_names, stop)));
  switch (stop) {
    case Stop::out_of_time:
      return console.print_diagnostic(msg("time ran out, so {}; --time allows more", result));
    case Stop::book:
      return console.print_diagnostic(msg("this position is too large for a proof, so {}", result));
    case Stop::too_many_secrets:
      return console.print_diagnostic(
          msg("this position has too many secrets to search, so {}", result));
    case Stop::too_many_guesses:
      return console.print_diagnostic(
          msg("there are too many guesses to try them all, so {}", result));
    case Stop::proved:
    case Stop::heuristic:
    case Stop::narrow:
    case Stop::cancelled:
      break;  // It is what was asked for.
  }
}

SearchStatusLine::SearchStatusLine(ui::Console& console, const Solver& solver)
    : solver_(solver), progress_(console, [&solver] { return progress_of(solver); }) {}

SearchStatusLine::~SearchStatusLine() {
  log_line(formatted("nodes: {}", solver_.nodes()));
}

}  // namespace bulls
