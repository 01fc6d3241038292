#include "cmd/solve/options.hpp"

#include <algorithm>

#include "core/reading/answers.hpp"
#include "core/reading/recorded_game.hpp"
#include "core/rules/secret_finder.hpp"

namespace bulls {
namespace {

std::optional<std::string> preset_that_reads(std::span<const std::string_view> turns) {
  for (const Preset& preset : presets()) {
    try {
      read_turns(Notation(preset.rules), turns, [](const Message&) {});
      return preset.rules.name();
    } catch (const Error&) {
      // The next may.
    }
  }
  return std::nullopt;
}

}  // namespace

ProblemSource::ProblemSource(cli::Arguments& arguments)
    : path_(arguments.text(flags::from)), reading_(stated_reading(arguments)) {
  const std::vector<std::string> operands =
      arguments.operands(0, path_ ? 0 : cli::Arguments::any_number);
  if (path_) return;
  arguments.disregard(flags::counts, msg("it is for files"));
  const Notation notation = reading_.notation();
  const std::vector<std::string_view> words(operands.begin(), operands.end());
  try {
    turns_ = read_turns(notation, words, [&](const Message& doubt) { arguments.warn(doubt); });
  } catch (const Error& error) {
    const std::optional<std::string> rules =
        reading_.rules ? std::nullopt : preset_that_reads(words);
    if (!rules) throw;
    throw Error(error.failure(), msg("{}; the turns fit {}", error.message(), "--rules " + *rules));
  }
  const auto repeating = std::find_if(turns_.begin(), turns_.end(), [&](const Turn& turn) {
    return !notation.rules().is_secret(turn.guess);
  });
  if (repeating != turns_.end() && !reading_.rules && stated_among(arguments) != Among::any)
    arguments.warn(repeat_warning(notation, repeating->guess));
}

Problem ProblemSource::load(ui::Console& console, std::optional<double> seconds) const {
  if (!path_) {
    const Deadline deadline = seconds ? Deadline::in(*seconds) : Deadline();
    const Notation notation = reading_.notation();
    return {
        notation,
        seconds ? Position(notation.rules(), turns_, deadline) : Position(notation.rules(), turns_),
        deadline};
  }
  LineReader lines = open_operand(*path_);
  const RecordedGame game = only_game_in(lines, reading_, console);
  const std::optional<Deadline> deadline =
      seconds ? std::optional(Deadline::in(*seconds)) : std::nullopt;
  return {Notation(game.rules, reading_.spelling), game.position(lines, deadline),
          deadline.value_or(Deadline())};
}

SolveOptions::SolveOptions(cli::Arguments& arguments, BookUse most, const cli::Flag& time)
    : among(stated_among(arguments)),
      level(stated_level(arguments).value_or(Level::normal)),
      seconds(arguments.seconds(time)),
      resources(stated_resources(arguments)) {
  disregard_tries(arguments);
  solver.method = arguments.choice<Method>(flags::strategy).value_or(Method::optimal);
  solver.width = arguments.number(flags::width, 1, 1'000'000'000);
  solver.max_guesses = arguments.number(flags::max_guesses, 1, max_turns);
  solver.objective = arguments.choice<Objective>(flags::objective).value_or(Objective::total);
  if (solver.objective == Objective::worst)
    arguments.require_with(flags::objective, solver.method == Method::optimal,
                           "--strategy optimal");
  for (const cli::Flag* flag : {&flags::width, &flags::max_guesses})
    arguments.require_with(*flag, solver.method == Method::optimal, "--strategy optimal");
  // Whoever sets a time wants it used, on a position that the book has not proved.
  solver.book = std::min(most, seconds ? BookUse::proofs : BookUse::all);
  if (most != BookUse::none && arguments.has(flags::no_book)) solver.book = BookUse::none;
  if (solver.method != Method::first || arguments.has(flags::from)) return;
  // Under small rules the lowest secret is found at once.
  const std::optional<std::string> rules = arguments.text(flags::rules);
  if (rules && parse_rules(*rules).secret_count() > most_scanned_at_once) return;
  arguments.disregard(time);
  seconds.reset();
}

Variant SolveOptions::variant_for(const Position& position) const {
  const bool has_colors = std::any_of(position.turns().begin(), position.turns().end(),
                                      [](const Turn& turn) { return turn.answer.colors; });
  return {position.rules(), among, has_colors ? Level::easy : level};
}

void disregard_tries(cli::Arguments& arguments) {
  if (arguments.number(flags::tries, 1, max_turns))
    arguments.disregard(flags::tries, msg("--max-guesses is what limits the solver's guesses"));
}

}  // namespace bulls
