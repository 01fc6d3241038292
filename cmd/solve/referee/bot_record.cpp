#include "cmd/solve/referee/bot_record.hpp"

#include <algorithm>
#include <cmath>

#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/solver/solver.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

struct MoveTimes {
  double median;
  double p99;
  double most;
};

// In milliseconds. There must be some.
MoveTimes move_times_of(std::vector<float> seconds) {
  std::sort(seconds.begin(), seconds.end());
  const auto within = [&](std::size_t percent) {
    return 1000.0 * static_cast<double>(seconds[(seconds.size() * percent + 99) / 100 - 1]);
  };
  return {within(50), within(99), within(100)};
}

ui::Record move_times_record(const BotRecord& results) {
  if (results.move_seconds.empty()) return {{"median", {}}, {"p99", {}}, {"max", {}}};
  const auto [median, p99, most] = move_times_of(results.move_seconds);
  return {{"median", median}, {"p99", p99}, {"max", most}};
}

// Under the protocol of CodinGame, whose contest allows 50 ms a move.
void add_late_moves(const MatchRules& rules, std::span<const float> seconds, ui::Record& record) {
  if (rules.protocol == Protocol::codingame)
    record.push_back({"late", std::count_if(seconds.begin(), seconds.end(),
                                            [](float move) { return move > 0.05F; })});
}

// The least total of a player who may guess as the bot did.
struct BestPlay {
  GuessPolicy guess_policy;
  std::optional<Total> optimum;  // If it can be proved at once.
};

BestPlay optimum_for(const MatchRules& rules, const BotRecord& results,
                     const Resources& resources) {
  constexpr std::uint64_t most_secrets = 5040;
  Variant variant = rules.terms.variant();
  variant.guess_policy =
      std::max(std::min(variant.guess_policy, GuessPolicy::secrets), results.guess_policy);
  // The total and the mean of a bot that won only some games are over other secrets.
  const bool won_only_some = results.wins.games() > 0 && !results.failures.empty();
  if (won_only_some || variant.rules.secret_count() > most_secrets)
    return {variant.guess_policy, std::nullopt};
  const Advice advice = Solver(variant, {}, resources)
                            .advise(Position(variant.rules), Deadline::in(1), rules.terms.tries);
  return {variant.guess_policy, advice.exact() && advice.lost == 0 ? advice.upper : std::nullopt};
}

void print_verdict(ui::Console& console, const Notation& notation, const BotRecord& results,
                   Draw draw, std::optional<double> par) {
  const std::optional<double> mean = results.wins.mean();
  if (!mean) return;
  std::vector<ui::Text> worst;
  worst.reserve(results.worst_secrets.size());
  for (const Code secret : results.worst_secrets)
    worst.push_back(ui::styled_code(console, notation, secret));
  console.print("");
  if (!results.failures.empty()) {
    console.print_wrapped(
        ui::tr("The total and the mean cover only the games that it won, so they are not compared "
               "with perfect play."));
  } else if (par && draw == Draw::every_secret) {
    console.print_wrapped(ui::tr("Perfect play averages {}; this bot takes {} more.",
                                 ui::decimal(*par, 4), ui::decimal(*mean - *par, 4)));
  } else if (par && draw == Draw::sample) {
    console.print_wrapped(
        ui::tr("Perfect play averages {} over all secrets. The mean of a sample is partly luck, "
               "which --save and 'bulls analyze --summary' take out.",
               ui::decimal(*par, 4)));
  }
  console.print_wrapped(ui::tr("It did worst on: {}", ui::join(worst, " ")));
  const auto [median, p99, most] = move_times_of(results.move_seconds);
  console.print_wrapped(
      ui::tr("Half of its moves took up to {} ms, 99% up to {} ms, and the slowest {} ms.",
             ui::decimal(median, 1), ui::decimal(p99, 1), ui::decimal(most, 1)));
}

}  // namespace

void BotRecord::add(const Rules& rules, const Match& match) {
  constexpr std::size_t most_named = 10;
  ++games;
  move_seconds.insert(move_seconds.end(), match.seconds.begin(), match.seconds.end());
  guess_policy = std::max(guess_policy, narrowest_policy(rules, match.turns));
  if (match.fault) {
    failures.emplace_back(match.secret, *match.fault);
    first_of_each_fault.try_emplace(*match.fault, match);
    games_without_guess += match.fault == Fault::timeout && match.turns.empty() ? 1U : 0U;
    return;
  }
  if (match.turns.size() > wins.worst()) worst_secrets.clear();
  wins.add(match.turns.size());
  if (match.turns.size() == wins.worst() && worst_secrets.size() < most_named)
    worst_secrets.push_back(match.secret);
}

ui::Record record_of_match(const MatchRules& rules, const Match& match) {
  ui::Record record{
      {"secret", rules.notation.format(match.secret)},
      {"state", ui::Word{match.fault ? "lost" : "won"}},
      {"guesses", match.turns.size()},
      {"reason",
       match.fault ? ui::Value(ui::Word{name_in(fault_names, *match.fault)}) : ui::Value()},
      {"slowest_ms",
       match.seconds.empty() ? ui::Value() : ui::Value(move_times_of(match.seconds).most)}};
  add_late_moves(rules, match.seconds, record);
  return record;
}

void print_bot_record(ui::Console& console, const MatchRules& rules, const BotRecord& results,
                      Draw draw, const Resources& resources) {
  const Notation& notation = rules.notation;
  const BestPlay best = optimum_for(rules, results, resources);
  const std::optional<Total>& optimum = best.optimum;
  const std::uint64_t all = notation.rules().secret_count();
  ui::Value::List failures;
  for (const auto& [secret, fault] : results.failures) {
    if (console.format() != ui::Format::json) break;
    failures.emplace_back(
        ui::Record{{"secret", notation.format(secret)}, {"reason", name_in(fault_names, fault)}});
  }
  ui::Value::List worst;
  for (const Code secret : results.worst_secrets) worst.emplace_back(notation.format(secret));
  // The optimum is a total over all secrets, so a sample can only be held against its mean.
  ui::Record record{
      {"games", results.games},
      {"won", results.wins.games()},
      {"total", results.wins.total()},
      {"mean", results.wins.mean()},
      {"worst", results.wins.worst()},
      {"distribution", results.wins},
      {"optimum", draw == Draw::every_secret ? optimum : std::nullopt},
      {"par", mean_guesses(optimum, all)},
      {"worst_secrets", worst},
      {"failures", failures},
      {"move_ms", move_times_record(results)},
      ui::guess_policy_field(results.guess_policy),
      {"optimum_among",
       optimum ? ui::Value(name_in(guess_policy_names, best.guess_policy)) : ui::Value()}};
  add_late_moves(rules, results.move_seconds, record);
  ui::print_record(console, records::bot_summary, record);
  if (console.for_people())
    print_verdict(console, notation, results, draw, mean_guesses(optimum, all));
}

void report_faults(ui::Console& console, const MatchRules& rules, const BotRecord& results) {
  const Notation& notation = rules.notation;
  console.flush();
  for (const auto& entry : results.first_of_each_fault) {
    const auto count = std::count_if(results.failures.begin(), results.failures.end(),
                                     [&](const auto& f) { return f.second == entry.first; });
    console.print_diagnostic(msg_n("{} game failed ({}), on the secret {}: {}",
                                   "{} games failed ({}), the first on the secret {}: {}", count,
                                   ui::word_for(name_in(fault_names, entry.first)),
                                   notation.format(entry.second.secret), entry.second.detail));
  }
  if (!results.failures.empty() && !rules.is_transcribed)
    console.print_diagnostic(msg("'--secret {} --transcript -' shows that game line by line",
                                 notation.format(results.failures[0].first)));
}

}  // namespace bulls
