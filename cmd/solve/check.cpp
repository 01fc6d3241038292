// The verb that confirms a lower bound without the solver.

#include "core/check/check.hpp"

#include "cmd/cli/solve_options.hpp"
#include "cmd/commands.hpp"
#include "cmd/solve/check_progress.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"

namespace bulls {
namespace {

check::Code symbols_of(Code code, std::size_t length) {
  check::Code symbols;
  for (std::size_t position = 0; position < length; ++position) symbols.push_back(code[position]);
  return symbols;
}

Code code_of(const check::Code& symbols) {
  Code code;
  for (std::size_t position = 0; position < symbols.size(); ++position)
    code.set(position, symbols[position]);
  return code;
}

void require_checkable(const GameTerms& terms) {
  if (!terms.rules.has_symmetries() || terms.answer_kind() != AnswerKind::bulls_cows) {
    throw bad_input(
        msg("the checker covers only codes with answers of bulls and cows; for this game, "
            "'bulls solve tree --below N' asks the solver"));
  }
  if (terms.rules.secret_count() > check::most_codes) {
    throw bad_input(msg("these rules have {} secrets, and the checker takes at most {}",
                        terms.rules.secret_count(), check::most_codes));
  }
}

struct Check {
  ProblemSource source;
  std::uint64_t at_least;
  std::optional<double> seconds;
  Resources resources;
  std::optional<std::string> checkpoint;

  Outcome operator()(ui::Console& console) const {
    const Deadline deadline = seconds ? Deadline::in(*seconds) : Deadline();
    const Position position = source.load(console).position;
    const std::optional<bool> holds = verdict(console, position, deadline);
    if (!console.for_people()) {
      ui::print_record(console, records::checked_bound,
                       {{"secrets", position.size()}, {"at_least", at_least}, {"holds", holds}});
    } else if (holds) {
      console.print_wrapped(*holds
                                ? ui::tr("Confirmed: no strategy has a total under {}.", at_least)
                                : ui::tr("Not so: some strategy has a total under {}.", at_least));
    }
    if (holds) return *holds ? Outcome::done : Outcome::no;
    console.print_diagnostic(msg("time ran out, so nothing is confirmed; --time allows more"));
    if (checkpoint)
      console.print_diagnostic(msg("the same command goes on from {}", printable(*checkpoint)));
    return Outcome::unfinished;
  }

  // Nothing if the time ran out.
  std::optional<bool> verdict(ui::Console& console, const Position& position,
                              Deadline deadline) const try {
    if (position.is_won()) return at_least == 0;
    const Rules& rules = position.rules();
    check::Claim claim{.length = rules.length,
                       .symbols = rules.symbols,
                       .distinct = rules.distinct,
                       .no_zero = rules.no_zero,
                       .turns = {},
                       .at_least = static_cast<std::int64_t>(at_least)};
    for (const auto& [guess, answer] : position.turns())
      claim.turns.push_back({symbols_of(guess, rules.length), answer.bulls, answer.cows});

    CheckProgress progress(console, position, at_least, checkpoint);
    check::Options options{
        .threads = resources.threads,
        .memory = resources.memory_bytes,
        .deadline = deadline,
        .refuted = {},
        .on_refuted = [&](const check::Code& guess, std::size_t done, std::size_t count) {
          progress.add(code_of(guess), done, count);
        }};
    for (const Code guess : progress.refuted())
      options.refuted.push_back(symbols_of(guess, rules.length));
    const ui::Progress status_line(console, [&] { return progress.in_words(); });
    return check::holds(claim, options);
  } catch (const DeadlinePassed&) {
    return std::nullopt;
  }
};

}  // namespace

Task solve_check(cli::Arguments& arguments) {
  constexpr std::uint64_t greatest_total = 1'000'000'000'000;
  const std::optional<std::uint64_t> at_least =
      arguments.wide_number(flags::at_least, 0, greatest_total);
  if (!at_least) throw bad_input(msg("give the total to confirm, as --at-least N"));
  Check check{.source = ProblemSource(arguments),
              .at_least = *at_least,
              .seconds = arguments.seconds(flags::time_to_list),
              .resources = stated_resources(arguments),
              .checkpoint = stated_checkpoint(arguments)};
  require_checkable(check.source.stated_terms());
  if (!check.source.names_a_code()) disregard_spelling(arguments);
  return check;
}

}  // namespace bulls
