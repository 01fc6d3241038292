#include "cmd/solve/options.hpp"

#include <algorithm>

#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/files/game_reader.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Problem problem_in_file(const Context& context, std::string_view path) {
  LineReader lines = open_operand(path);
  GameReader reader(lines, context.read_options());
  const RecordedGame game = reader.next().value();
  if (const std::optional<RecordedGame> second = reader.next()) {
    throw bad_input(msg("a second game starts here, and --from takes one"))
        .at(lines.place(second->first_line));
  }
  return {context.notation(game.rules), located([&] { return game.place(lines); },
                                                [&] { return Position(game.rules, game.turns); })};
}

void warn_of_repeats(const Context& context, const Notation& notation,
                     std::span<const Turn> turns) {
  const auto repeating = std::find_if(turns.begin(), turns.end(), [&](const Turn& t) {
    return Variant{notation.rules()}.objection_to(t.guess).has_value();
  });
  if (repeating != turns.end() && !context.stated_rules())
    context.console.warn(repeat_warning(notation, repeating->guess));
}

SolverOptions options_from(const cli::Arguments& arguments) {
  SolverOptions options;
  options.method = from_name<Method>(method_names, arguments.choice(flags::strategy)).value();
  options.width = arguments.number(flags::width, 1, 1'000'000'000);
  options.max_guesses = arguments.number(flags::max_guesses, 1, max_turns);
  // Whoever sets a time wants it used, on a position that the book has not proved.
  options.book = arguments.has(flags::time) ? BookUse::proofs : BookUse::all;
  if (arguments.has(flags::no_book)) options.book = BookUse::none;
  for (const cli::Flag* flag : {&flags::width, &flags::max_guesses}) {
    if (options.method != Method::optimal && arguments.has(*flag)) {
      throw bad_input(msg("{} needs {}", flag->spelling(), "--strategy optimal"));
    }
  }
  return options;
}

}  // namespace

Problem read_problem(const Context& context) {
  const std::optional<std::string> path = context.arguments.text(flags::from);
  const std::vector<std::string_view> operands =
      context.arguments.operands(0, path ? 0 : cli::Arguments::any_number);
  static_cast<void>(context.tries({}));
  if (path) return problem_in_file(context, *path);
  const Notation notation = context.notation(context.rules());
  require_listable(notation.rules());
  std::vector<Turn> turns = notation.parse_turns(operands);
  warn_of_repeats(context, notation, turns);
  return {notation, Position(notation.rules(), std::move(turns))};
}

Adviser::Adviser(const Context& context, const Rules& rules, BookUse most)
    : context_(context),
      variant_{rules, context.among(),
               context.arguments.has(flags::easy) ? Level::easy : Level::normal},
      options_(options_from(context.arguments)),
      seconds_(context.arguments.seconds(flags::time).value_or(2)) {
  require_listable(rules);
  options_.book = std::min(options_.book, most);
}

Adviser::~Adviser() {
  for (const auto& solver : by_level_) {
    if (solver) log_line(formatted("nodes: {}", solver->nodes()));
  }
}

Variant Adviser::variant_for(const Position& position) const {
  Variant variant = variant_;
  for (const Turn& turn : position.turns()) {
    if (turn.answer.colors) variant.level = Level::easy;
  }
  return variant;
}

Solver& Adviser::for_position(const Position& position) {
  const Variant variant = variant_for(position);
  std::unique_ptr<Solver>& solver = by_level_[static_cast<std::size_t>(variant.level)];
  if (!solver) solver = std::make_unique<Solver>(variant, options_, context_.resources());
  return *solver;
}

Advice Adviser::advise(const Position& position) {
  Solver& solver = for_position(position);
  const Advice advice = [&] {
    const ui::Progress progress = search_progress(context_.console, solver);
    return solver.advise(position, deadline());
  }();
  explain_stop(context_.console, advice.stop, msg("this is the best guess found and not exact"));
  return advice;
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

ui::Progress search_progress(ui::Console& console, Solver& solver) {
  return {console, [&solver] {
            const std::uint64_t nodes = solver.nodes();
            return nodes == 0 ? ui::tr("Thinking")
                              : ui::tr_n("Searched {} position", "Searched {} positions", nodes);
          }};
}

void print_advice(ui::Console& console, const Notation& notation, const Solver& solver,
                  const Position& position, const Advice& advice) {
  if (console.format() != ui::Format::json) return console.say(notation.format(advice.guess));
  const Secrets& secrets = position.secrets();
  ui::Record record{{"guess", notation.format(advice.guess)},
                    {"candidates", secrets.size()},
                    {"possible", position.may_be(advice.guess)},
                    {"strategy", name_in(method_names, solver.options().method)},
                    {"exact", advice.exact()},
                    {"cut_short", advice.cut_short()}};
  if (solver.options().method == Method::optimal) {
    record.insert(record.end(), {{"total", advice.upper},
                                 {"expected", mean_guesses(advice.upper, secrets.size())}});
  }
  record.insert(record.end(), {ui::among_field(solver.variant().among), {"lower", advice.lower}});
  ui::print_json(console, record);
}

}  // namespace bulls
