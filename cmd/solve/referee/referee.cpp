#include <algorithm>
#include <atomic>
#include <deque>
#include <set>

#include "cmd/cli/flags.hpp"
#include "cmd/commands.hpp"
#include "cmd/solve/referee/bot_record.hpp"
#include "cmd/solve/referee/orphanage.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/game/exchange.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/support/workers.hpp"

namespace bulls {
namespace {

// Floyd's method: each set of `count` is as likely as any other.
Secrets draw_secrets(const Rules& rules, std::uint64_t count, std::uint64_t seed) {
  const std::uint64_t all = rules.secret_count();
  if (count >= all) return possible_secrets(rules);
  SplitMix64 random(seed);
  std::set<std::uint64_t> drawn;
  for (std::uint64_t last = all - count; last < all; ++last)
    if (!drawn.insert(random.next() % (last + 1)).second) drawn.insert(last);
  Secrets secrets;
  secrets.reserve(drawn.size());
  for (const std::uint64_t index : drawn) secrets.push_back(rules.secret_at(index));
  return secrets;
}

std::string game_file_of(const MatchRules& rules, const Match& match) {
  const Notation usual(rules.notation.rules());
  std::string text = game_heading(usual.rules());
  text.append("secret: ")
      .append(usual.format(match.secret))
      .append(match.fault ? "\nstate: lost\n" : "\n");
  for (const Turn& turn : match.turns) text += game_row(usual, turn);
  return text;
}

std::string transcript_of(const MatchRules& rules, const Match& match) {
  const std::string ending =
      match.fault ? formatted("{}: {}", name_in(fault_names, *match.fault), match.detail.render())
                  : formatted("won in {}", match.turns.size());
  return formatted("# secret {}\n{}# {}\n", rules.notation.format(match.secret), match.transcript,
                   ending);
}

struct Referee {
  MatchRules rules;
  Secrets named;
  std::optional<std::uint64_t> sample;
  std::uint64_t seed;
  std::optional<std::string> save_path;
  std::optional<std::string> transcript_path;
  Resources resources;

  Outcome operator()(ui::Console& console) const;
};

// The files that a run writes. They are opened only once there is a game to write, so that a
// command that cannot start does not cost the games of an earlier run.
class RunFiles {
 public:
  RunFiles(ui::Console& console, const Referee& referee) : console_(console), referee_(referee) {}

  void write(std::span<const Match> matches) {
    std::string games;
    std::string dialogue;
    for (const Match& match : matches) {
      if (referee_.save_path) games += game_file_of(referee_.rules, match);
      if (referee_.transcript_path) dialogue += transcript_of(referee_.rules, match);
    }
    write_to(games_, referee_.save_path, games);
    if (referee_.transcript_path == "-") {
      console_.ask(dialogue);
    } else {
      write_to(transcript_, referee_.transcript_path, dialogue);
    }
  }

 private:
  static void write_to(std::optional<OutputFile>& file, const std::optional<std::string>& path,
                       std::string_view text) {
    if (path && !file) file.emplace(*path);
    if (file) file->write(text);
  }

  ui::Console& console_;
  const Referee& referee_;
  std::optional<OutputFile> games_;
  std::optional<OutputFile> transcript_;
};

// Plays in rounds. Between two, results are written in order and stray processes are swept up.
BotRecord play_matches(ui::Console& console, const Referee& referee,
                       std::span<const Code> secrets) {
  constexpr double longest_pointless_wait = 60;
  const MatchRules& rules = referee.rules;
  const std::size_t threads = std::min(referee.resources.threads, secrets.size());
  const DeferredSignals deferred;
  Orphanage orphanage;
  std::deque<Seat> seats;
  for (std::size_t i = 0; i < threads; ++i) seats.emplace_back(rules);
  Workers workers(threads);
  std::atomic<std::size_t> played = 0;
  const ui::Progress progress(console, [&, all = secrets.size()] {
    return ui::tr("Played {} of {} games", played.load(), all);
  });

  BotRecord card;
  RunFiles files(console, referee);
  const std::size_t longest_round = (rules.reuses && !rules.is_transcribed ? 256 : 32) * threads;
  for (std::size_t round = threads; !secrets.empty(); round = std::min(2 * round, longest_round)) {
    std::vector<Match> matches(std::min(round, secrets.size()));
    std::atomic<std::size_t> next = 0;
    workers.for_each(threads, [&](std::size_t seat) {
      for (std::size_t i = next++; i < matches.size(); i = next++, ++played)
        matches[i] = seats[seat].play(secrets[i]);
    });
    if (!rules.reuses) orphanage.sweep();
    console.show_status("");
    files.write(matches);
    for (const Match& match : matches) card.add(rules.variant.rules, match);
    secrets = secrets.subspan(matches.size());
    // A first guess cannot depend on the secret, so a bot that never makes one will not start now.
    const double wait =
        rules.seconds_to_start * static_cast<double>(secrets.size()) / static_cast<double>(threads);
    if (card.mute == card.games && wait > longest_pointless_wait) break;
  }
  for (Seat& seat : seats) seat.vacate();
  DeferredSignals::check();
  return card;
}

Outcome Referee::operator()(ui::Console& console) const {
  const Rules& game = rules.variant.rules;
  const Secrets secrets =
      named.empty() ? draw_secrets(game, sample.value_or(game.secret_count()), seed) : named;
  const BotRecord card = play_matches(console, *this, secrets);
  print_bot_record(console, rules, card, named.empty() && card.games == game.secret_count(),
                   resources);
  if (card.games < secrets.size()) {
    console.complain(msg("cut short after {} of {} games, since the bot never made a guess",
                         card.games, secrets.size()));
  }
  return card.failures.empty() ? Outcome::done : Outcome::no;
}

MatchRules stated_match_rules(cli::Arguments& arguments) {
  const Protocol protocol = arguments.choice<Protocol>(flags::protocol).value_or(Protocol::plain);
  ReadOptions reading = stated_reading(arguments);
  if (!reading.rules && protocol == Protocol::codingame)
    reading.rules = codingame_rules(Rules{}.length);
  const Notation notation = reading.notation();
  const double seconds = arguments.seconds(flags::timeout).value_or(5);
  return {
      arguments.operands(1, cli::Arguments::any_number),
      notation,
      {notation.rules(), stated_among(arguments), stated_level(arguments).value_or(Level::normal)},
      stated_tries(arguments, notation.rules()),
      protocol,
      arguments.has(flags::reuse),
      seconds,
      arguments.seconds(flags::first_timeout).value_or(seconds),
      arguments.has(flags::transcript)};
}

}  // namespace

Task solve_referee(cli::Arguments& arguments) {
  arguments.forbid_with(flags::only_secret, {&flags::sample});
  Referee referee{stated_match_rules(arguments),
                  {},
                  arguments.number(flags::sample, 1, max_listed_secrets),
                  stated_seed(arguments).value_or(0),
                  arguments.text(flags::save),
                  arguments.text(flags::transcript),
                  stated_resources(arguments)};
  const Notation& notation = referee.rules.notation;
  for (const std::string& secret : arguments.texts(flags::only_secret))
    referee.named.push_back(notation.parse_secret(secret));
  if (!referee.sample && referee.named.empty() && !notation.rules().can_list_secrets())
    throw bad_input(msg("these rules have over 2^24 secrets; --sample N plays some of them"));
  arguments.require_with(flags::seed, referee.sample.has_value(), "--sample");
  if (referee.sample >= notation.rules().secret_count()) arguments.disregard(flags::seed);
  return referee;
}

}  // namespace bulls
