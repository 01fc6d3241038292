#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <set>

#include "cmd/commands.hpp"
#include "cmd/solve/child.hpp"
#include "cmd/solve/match.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/exchange.hpp"
#include "core/solver/solver.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/support/workers.hpp"

namespace bulls {
namespace {

struct Referee {
  MatchRules rules;
  std::optional<std::uint64_t> sample;
  std::uint64_t seed;
  std::optional<std::string> save_path;
  Resources resources;

  Outcome operator()(ui::Console& console) const;
};

// Floyd's method: each set of `count` is as likely as any other.
Secrets draw_secrets(const Rules& rules, std::uint64_t count, std::uint64_t seed) {
  const std::uint64_t all = rules.secret_count();
  if (count >= all) return possible_secrets(rules);
  SplitMix64 random(seed);
  std::set<std::uint64_t> drawn;
  for (std::uint64_t last = all - count; last < all; ++last)
    if (!drawn.insert(random.next() % (last + 1)).second) drawn.insert(last);
  Secrets secrets;
  for (const std::uint64_t index : drawn) secrets.push_back(rules.secret_at(index));
  return secrets;
}

struct Scorecard {
  void add(const Rules& rules, const Match& match) {
    constexpr std::size_t most_named = 10;
    ++games;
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

  std::size_t games = 0;
  std::size_t mute = 0;             // Games in which no guess ever came.
  Among among = Among::candidates;  // The narrowest that covers the guesses played.
  GuessCounts wins;
  std::vector<Code> worst_secrets;
  std::vector<std::pair<Code, Fault>> failures;
  std::map<Fault, Match> first_of_each_fault;
};

std::string game_file_of(const MatchRules& rules, const Match& match) {
  const Notation usual(rules.notation.rules());
  std::string text = game_heading(usual.rules());
  text.append("secret: ")
      .append(usual.format(match.secret))
      .append(match.fault ? "\nstate: lost\n" : "\n");
  for (const Turn& turn : match.turns) text += game_row(usual, turn);
  return text;
}

// Plays in rounds. Between two, results are written in order and stray processes are swept up.
Scorecard play_matches(ui::Console& console, const Referee& referee,
                       std::span<const Code> secrets) {
  constexpr double longest_pointless_wait = 60;
  const MatchRules& rules = referee.rules;
  std::optional<OutputFile> file;
  const std::size_t threads = referee.resources.threads;
  const DeferredSignals deferred;
  Orphanage orphanage;
  Workers workers(threads);
  std::atomic<std::size_t> played = 0;
  const ui::Progress progress(console, [&, all = secrets.size()] {
    return ui::tr("Played {} of {} games", played.load(), all);
  });
  Scorecard card;
  for (std::size_t round = threads; !secrets.empty(); round = std::min(2 * round, 32 * threads)) {
    std::vector<Match> matches(std::min(round, secrets.size()));
    workers.for_each(matches.size(), [&](std::size_t i) {
      matches[i] = play_match(rules, secrets[i]);
      ++played;
    });
    orphanage.sweep();
    // Not before, so that a command that cannot start does not cost the games of an earlier run.
    if (referee.save_path && !file) file.emplace(*referee.save_path);
    for (const Match& match : matches) {
      card.add(rules.variant.rules, match);
      if (file) file->write(game_file_of(rules, match));
    }
    secrets = secrets.subspan(matches.size());
    // A first guess cannot depend on the secret, so a bot that never makes one will not start now.
    const double wait =
        rules.seconds_a_move * static_cast<double>(secrets.size()) / static_cast<double>(threads);
    if (card.mute == card.games && wait > longest_pointless_wait) break;
  }
  DeferredSignals::check();
  return card;
}

// The least total of a player who may guess as the bot did.
struct Yardstick {
  Among among;
  std::optional<Total> optimum;  // If it can be proved at once.
};

Yardstick yardstick_for(Variant variant, const Scorecard& card, const Resources& resources) {
  constexpr std::uint64_t most_secrets = 5040;
  variant.among = std::max(std::min(variant.among, Among::secrets), card.among);
  if (variant.rules.secret_count() > most_secrets) return {variant.among, std::nullopt};
  const Advice advice =
      Solver(variant, {}, resources).advise(Position(variant.rules), Deadline::in(1));
  return {variant.among, advice.exact() ? advice.upper : std::nullopt};
}

void print_verdict(ui::Console& console, const Notation& notation, const Scorecard& card,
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
}

void print_scorecard(ui::Console& console, const Notation& notation, const Scorecard& card,
                     const Yardstick& yardstick) {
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
       {"optimum", card.games == all ? optimum : std::nullopt},
       {"par", mean_guesses(optimum, all)},
       {"worst_secrets", worst},
       {"failures", failures},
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
}

Outcome Referee::operator()(ui::Console& console) const {
  const Rules& game = rules.variant.rules;
  const Secrets secrets = draw_secrets(game, sample.value_or(game.secret_count()), seed);
  const Scorecard card = play_matches(console, *this, secrets);
  print_scorecard(console, rules.notation, card, yardstick_for(rules.variant, card, resources));
  if (card.games < secrets.size()) {
    console.complain(msg("cut short after {} of {} games, since the bot never made a guess",
                         card.games, secrets.size()));
  }
  return card.failures.empty() ? Outcome::done : Outcome::no;
}

}  // namespace

Task solve_referee(cli::Arguments& arguments) {
  const Notation notation = stated_notation(arguments);
  const Referee referee{
      {arguments.operands(1, cli::Arguments::any_number),
       notation,
       {notation.rules(), stated_among(arguments), stated_level(arguments).value_or(Level::normal)},
       stated_tries(arguments, notation.rules()),
       arguments.seconds(flags::timeout).value_or(5)},
      arguments.number(flags::sample, 1, max_listed_secrets),
      stated_seed(arguments).value_or(0),
      arguments.text(flags::save),
      stated_resources(arguments)};
  if (!referee.sample && !notation.rules().can_list_secrets())
    throw bad_input(msg("these rules have over 2^24 secrets; --sample N plays some of them"));
  arguments.require_with(flags::seed, referee.sample.has_value(), "--sample");
  if (referee.sample >= notation.rules().secret_count()) arguments.disregard(flags::seed);
  return referee;
}

}  // namespace bulls
