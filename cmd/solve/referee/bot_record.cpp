#include "cmd/solve/referee/bot_record.hpp"

#include <algorithm>
#include <cmath>

#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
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

ui::Record move_times_record(const BotRecord& card) {
  if (card.move_seconds.empty()) return {{"median", {}}, {"p99", {}}, {"max", {}}};
  const auto [median, p99, most] = move_times_of(card.move_seconds);
  return {{"median", median}, {"p99", p99}, {"max", most}};
}

// The least total of a player who may guess as the bot did.
struct Yardstick {
  Among among;
  std::optional<Total> optimum;  // If it can be proved at once.
};

Yardstick yardstick_for(Variant variant, const BotRecord& card, const Resources& resources) {
  constexpr std::uint64_t most_secrets = 5040;
  variant.among = std::max(std::min(variant.among, Among::secrets), card.among);
  if (variant.rules.secret_count() > most_secrets) return {variant.among, std::nullopt};
  const Advice advice =
      Solver(variant, {}, resources).advise(Position(variant.rules), Deadline::in(1));
  return {variant.among, advice.exact() ? advice.upper : std::nullopt};
}

void print_verdict(ui::Console& console, const Notation& notation, const BotRecord& card,
                   std::optional<double> par) {
  const std::optional<double> mean = card.wins.mean();
  if (!mean) return;
  std::vector<Message> worst;
  for (const Code secret : card.worst_secrets)
    worst.emplace_back(ui::code_for_people(console, notation, secret));
  console.say("");
  if (par) {
    const std::string gap = ui::decimal(std::abs(*mean - *par), 4);
    console.say_wrapped(
        *mean >= *par
            ? ui::tr(
                  "Perfect play averages {} over all secrets; in its wins, this bot took {} more.",
                  ui::decimal(*par, 4), gap)
            : ui::tr(
                  "Perfect play averages {} over all secrets; in its wins, this bot took {} fewer.",
                  ui::decimal(*par, 4), gap));
  }
  console.say_wrapped(ui::tr("It did worst on: {}", joined(worst, " ")));
  const auto [median, p99, most] = move_times_of(card.move_seconds);
  console.say_wrapped(
      ui::tr("Half of its moves took up to {} ms, 99% up to {} ms, and the slowest {} ms.",
             ui::decimal(median, 1), ui::decimal(p99, 1), ui::decimal(most, 1)));
}

}  // namespace

void BotRecord::add(const Rules& rules, const Match& match) {
  constexpr std::size_t most_named = 10;
  ++games;
  move_seconds.insert(move_seconds.end(), match.seconds.begin(), match.seconds.end());
  among = std::max(among, narrowest_among(rules, match.turns));
  if (match.fault) {
    failures.emplace_back(match.secret, *match.fault);
    first_of_each_fault.try_emplace(*match.fault, match);
    mute += match.fault == Fault::timeout && match.turns.empty() ? 1U : 0U;
    return;
  }
  if (match.turns.size() > wins.worst()) worst_secrets.clear();
  wins.add(match.turns.size());
  if (match.turns.size() == wins.worst() && worst_secrets.size() < most_named)
    worst_secrets.push_back(match.secret);
}

void print_bot_record(ui::Console& console, const MatchRules& rules, const BotRecord& card,
                      bool has_every_secret, const Resources& resources) {
  const Notation& notation = rules.notation;
  const Yardstick yardstick = yardstick_for(rules.variant, card, resources);
  const std::optional<Total>& optimum = yardstick.optimum;
  const std::uint64_t all = notation.rules().secret_count();
  ui::Value::List failures;
  for (const auto& [secret, fault] : card.failures) {
    if (console.format() != ui::Format::json) break;
    failures.emplace_back(
        ui::Record{{"secret", notation.format(secret)}, {"reason", name_in(fault_names, fault)}});
  }
  ui::Value::List worst;
  for (const Code secret : card.worst_secrets) worst.emplace_back(notation.format(secret));
  // The optimum is a total over all secrets, so a sample can only be held against its mean.
  ui::print_record(
      console,
      {{"games", card.games},
       {"won", card.wins.games()},
       {"total", card.wins.total()},
       {"mean", card.wins.mean()},
       {"worst", card.wins.worst()},
       {"distribution", card.wins},
       {"optimum", has_every_secret ? optimum : std::nullopt},
       {"par", mean_guesses(optimum, all)},
       {"worst_secrets", worst},
       {"failures", failures},
       {"move_ms", move_times_record(card)},
       ui::among_field(card.among),
       {"optimum_among", optimum ? ui::Value(name_in(among_names, yardstick.among)) : ui::Value()}},
      7);
  if (console.for_people()) print_verdict(console, notation, card, mean_guesses(optimum, all));
  console.flush();
  for (const auto& entry : card.first_of_each_fault) {
    const auto count = std::count_if(card.failures.begin(), card.failures.end(),
                                     [&](const auto& f) { return f.second == entry.first; });
    console.complain(msg_n("{} game failed ({}), on the secret {}: {}",
                           "{} games failed ({}), the first on the secret {}: {}", count,
                           ui::word_for(name_in(fault_names, entry.first)),
                           notation.format(entry.second.secret), entry.second.detail));
  }
  if (!card.failures.empty() && !rules.is_transcribed)
    console.complain(msg("'--secret {} --transcript -' shows that game line by line",
                         notation.format(card.failures[0].first)));
}

}  // namespace bulls
