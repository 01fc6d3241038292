#include "cmd/cli/solve_options.hpp"

#include <algorithm>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "core/game/import_export.hpp"
#include "core/game_file/recorded_game.hpp"
#include "core/importer/importer.hpp"
#include "core/notation/turns.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/rules/unlisted_words.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

std::vector<Turn> turns_under(const ReadOptions& reading, std::span<const std::string_view> words) {
  const Notation notation = reading.notation();
  std::vector<Turn> turns = parse_turns(notation, words, reading.counts);
  for (std::size_t i = 0; i < turns.size() && !reading.has_free_guesses(); ++i)
    located([&] { return msg("turn {}", i + 1); },
            [&] { require_guess_of_these_rules(notation, turns[i].guess); });
  return turns;
}

bool are_turns_under(const ReadOptions& reading, std::span<const std::string_view> words) try {
  static_cast<void>(
      Position(reading.notation().rules(), turns_under(reading, words), Deadline::in(1)));
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace

std::vector<Turn> typed_turns(const ReadOptions& reading,
                              std::span<const std::string_view> words) try {
  return turns_under(reading, words);
} catch (const Error& error) {
  std::vector<Message> ways_out;
  ReadOptions other = reading;
  for (const Preset& preset : presets()) {
    other.assumed.rules = preset.rules;
    const bool may_change = reading.assumed.rules.value_or(NamedRules{}) == NamedRules{};
    if (may_change && ways_out.empty() && are_turns_under(other, words))
      ways_out.emplace_back("--rules " + preset.rules.name());
  }
  other = reading;
  other.assumed.guess_policy = GuessPolicy::any;
  if (are_turns_under(other, words)) ways_out.emplace_back("--free-guesses");
  if (ways_out.empty()) throw;
  throw Error(error.failure(),
              msg("{}; the turns fit {}", error.message(), joined(ways_out, msg(", or "))));
}

ProblemSource::ProblemSource(cli::Arguments& arguments)
    : path_(arguments.text(flags::from)), reading_(stated_reading(arguments)) {
  const std::vector<std::string> operands =
      arguments.operands(0, path_ ? 0 : cli::Arguments::any_number);
  if (path_) return;
  turns_ = typed_turns(reading_, std::vector<std::string_view>(operands.begin(), operands.end()));
}

GameTerms terms_after(ui::Console& console, const ReadOptions& reading,
                      std::span<const Turn> turns) {
  const GameTerms terms = widened_to_fit(reading.terms_after(turns), turns);
  for (const Message& remark : remarks_on(terms, turns)) console.print_diagnostic(remark);
  return terms;
}

Problem ProblemSource::load(ui::Console& console, std::optional<double> seconds) const {
  if (!path_) {
    const Deadline deadline = seconds ? deadline_after_reading_lists(*seconds) : Deadline();
    const GameTerms terms = terms_after(console, reading_, turns_);
    // A strategy names the rules as they were stated, whatever answers its turns have.
    return {terms,
            Notation({terms.rules, terms.rules.preset, reading_.terms().rules.answer_kind},
                     reading_.spelling),
            seconds ? Position(terms.rules, turns_, deadline) : Position(terms.rules, turns_),
            deadline};
  }
  LineReader lines = open_games(*path_);
  const RecordedGame game = only_game_in(lines, reading_);
  const std::optional<Deadline> deadline =
      seconds ? std::optional(deadline_after_reading_lists(*seconds)) : std::nullopt;
  StatedTerms stated = reading_.assumed.for_turns_to_come();
  // Here --easy asks only for colours, and must not lift the file's limit.
  const bool wants_colours = std::exchange(stated.level, std::nullopt) == Level::easy;
  GameTerms terms = terms_in_force(game, lines).with(stated);
  if (wants_colours) terms = terms.in_colours();
  for (const Message& remark : remarks_on(terms, game.turns)) console.print_diagnostic(remark);
  return {terms, Notation(game.rules(), reading_.spelling), position_of(game, lines, deadline),
          deadline.value_or(Deadline())};
}

SolveOptions::SolveOptions(cli::Arguments& arguments, BookUse most, const cli::Flag& time)
    : seconds(arguments.seconds(time)),
      resources(stated_resources(arguments)),
      are_tries_stated_(arguments.has(flags::tries)) {
  solver.method = arguments.choice<Method>(flags::strategy).value_or(Method::optimal);
  solver.width = arguments.number(flags::width, 1, 1'000'000'000);
  solver.max_guesses = arguments.number(flags::max_guesses, 1, max_turns);
  if (solver.max_guesses > arguments.number(flags::tries, 1, max_turns).value_or(max_turns))
    throw bad_input(msg("--max-guesses cannot be more than --tries"));
  solver.objective = arguments.choice<Objective>(flags::objective).value_or(Objective::total);
  if (solver.objective == Objective::worst)
    arguments.require_with(flags::objective, solver.method == Method::optimal,
                           "--strategy optimal");
  for (const cli::Flag* flag : {&flags::width, &flags::max_guesses})
    arguments.require_with(*flag, solver.method == Method::optimal, "--strategy optimal");
  arguments.require_with(flags::strategy_seed, solver.method == Method::random,
                         "--strategy random");
  if (solver.method == Method::random)
    solver.seed =
        arguments.wide_number(flags::strategy_seed, 0, ~std::uint64_t{0}).value_or(random_bits());
  // Whoever sets a time wants it used, on a position that the book has not proved.
  solver.book = std::min(most, seconds ? BookUse::proofs : BookUse::all);
  if (most != BookUse::none && arguments.has(flags::no_book)) solver.book = BookUse::none;
  log_line(formatted("book: {}", name_in(book_use_names, solver.book)));
  if (solver.method != Method::first || arguments.has(flags::from) ||
      arguments.command().name() == "rank")
    return;
  // Under small rules the lowest secret is found at once, though a ranking still takes time.
  const std::optional<std::string> rules = arguments.text(flags::rules);
  if (rules && parse_rules_name(*rules).rules.secret_count() > most_scanned_at_once) return;
  arguments.disregard(time);
  seconds.reset();
}

SolverOptions SolveOptions::winning_within_tries(const Problem& problem) const {
  SolverOptions options = solver;
  if (options.max_guesses || options.method != Method::optimal) return options;
  // Every export names the usual tries. They seldom bind, and any limit would shut out the book.
  const std::size_t played = problem.position.turns().size();
  if (const TriesLeft left = problem.terms.tries_after(played);
      left && (are_tries_stated_ || played + *left < problem.terms.rules.default_tries()))
    options.max_guesses = played + *left;
  return options;
}

std::optional<std::string> stated_checkpoint(cli::Arguments& arguments) {
  std::optional<std::string> path = arguments.text(flags::checkpoint);
  if (path == "-") throw bad_input(msg("--checkpoint needs the name of a file"));
  if (path) reserve_for_writing(*path);
  return path;
}

ProofScope::ProofScope(cli::Arguments& arguments)
    : opening_(arguments.text(flags::opening)),
      below_(arguments.wide_number(flags::below, 1, impossible - 1)) {}

SolverOptions ProofScope::applied_to(const SolveOptions& options, const Problem& problem) const {
  SolverOptions all = options.winning_within_tries(problem);
  all.below = below_;
  if (!opening_) return all;
  const Position& position = problem.position;
  if (position.is_won())
    throw bad_input(msg("the game is already won, so there is no guess to make"));
  located([] { return Message("--opening"); },
          [&] {
            const Code guess = problem.notation.parse_guess(*opening_);
            problem.notation.require_allowed(problem.terms.variant(), guess, position.turns());
            all.opening = guess;
          });
  return all;
}

}  // namespace bulls
