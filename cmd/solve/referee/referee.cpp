#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <set>

#include "cmd/commands.hpp"
#include "cmd/solve/referee/bot_record.hpp"
#include "cmd/solve/referee/child.hpp"
#include "cmd/spec/flags.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/game_file/recorded_game.hpp"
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

std::string game_file_of(const GameTerms& terms, const Match& match) {
  std::vector<KeyLine> keys;
  // The usual tries are ample for two counts, but other answers may need them all.
  if (terms.tries != terms.rules.default_tries() || terms.answer_type().has_one_count())
    keys.push_back({FileKey::tries, std::to_string(terms.tries.value())});
  if (terms.guess_policy == GuessPolicy::any) keys.push_back({FileKey::free_guesses, "true"});
  for (const KeyLine& key : keys_of_hard_mode(terms)) keys.push_back(key);
  keys.push_back({FileKey::secret, Notation(terms.rules).format(match.secret)});
  if (match.fault) keys.push_back({FileKey::state, "lost"});
  return game_file_text(terms, keys, match.turns);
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
  bool lists_games;

  Outcome operator()(ui::Console& console) const;
};

// The files that a run writes. Each keeps what it held until the run has a result.
class RunFiles {
 public:
  RunFiles(ui::Console& console, const Referee& referee) : console_(console), referee_(referee) {
    if (referee.save_path) games_.emplace(*referee.save_path);
    if (referee.transcript_path && referee.transcript_path != "-")
      transcript_.emplace(*referee.transcript_path);
  }

  void write(std::span<const Match> matches) {
    std::string games;
    std::string dialogue;
    for (const Match& match : matches) {
      if (referee_.save_path) games += game_file_of(referee_.rules.terms, match);
      if (referee_.transcript_path) dialogue += transcript_of(referee_.rules, match);
    }
    if (games_) games_->write(games);
    if (transcript_) transcript_->write(dialogue);
    if (referee_.transcript_path == "-") console_.print_prompt(dialogue);
    has_a_guess_ |=
        std::ranges::any_of(matches, [](const Match& match) { return !match.turns.empty(); });
  }

  void finish() {
    if (games_ && has_a_guess_) games_->commit();
    // The transcript of a bot that never guessed shows why, which is worth a new file.
    if (transcript_ && (has_a_guess_ || !transcript_->replaces_a_file())) transcript_->commit();
    if (!has_a_guess_ && (games_ || (transcript_ && transcript_->replaces_a_file())))
      console_.print_diagnostic(msg("the bot made no guess, so no file was replaced"));
  }

 private:
  ui::Console& console_;
  const Referee& referee_;
  std::optional<OutputFile> games_;
  std::optional<OutputFile> transcript_;
  bool has_a_guess_ = false;
};

// Plays in rounds. Between two, results are written in order and stray processes are swept up.
BotRecord play_matches(ui::Console& console, const Referee& referee, std::span<const Code> secrets,
                       const std::function<void(const Match&)>& visit) {
  constexpr double longest_pointless_wait = 60;
  const MatchRules& rules = referee.rules;
  const std::size_t threads = std::min(referee.resources.threads, secrets.size());
  const DeferredSignals deferred;
  ChildReaper reaper;
  std::deque<BotRunner> runners;
  for (std::size_t i = 0; i < threads; ++i) runners.emplace_back(rules);
  Workers workers(threads);
  std::atomic<std::size_t> played = 0;
  const ui::Progress progress(console, [&, all = secrets.size()] {
    return ui::tr("Played {} of {} games", played.load(), all);
  });

  BotRecord results;
  RunFiles files(console, referee);
  const std::size_t longest_round = (rules.reuses && !rules.is_transcribed ? 256 : 32) * threads;
  for (std::size_t round = threads; !secrets.empty(); round = std::min(2 * round, longest_round)) {
    std::vector<Match> matches(std::min(round, secrets.size()));
    std::atomic<std::size_t> next = 0;
    workers.for_each(threads, [&](std::size_t runner) {
      for (std::size_t i = next++; i < matches.size(); i = next++, ++played)
        matches[i] = runners[runner].play(secrets[i]);
    });
    if (!rules.reuses) reaper.sweep();
    console.show_status("");
    files.write(matches);
    for (const Match& match : matches) {
      results.add(rules.terms.rules, match);
      visit(match);
    }
    secrets = secrets.subspan(matches.size());
    // A first guess cannot depend on the secret, so a bot that never makes one will not start now.
    const double wait =
        rules.seconds_to_start * static_cast<double>(secrets.size()) / static_cast<double>(threads);
    if (results.games_without_guess == results.games && wait > longest_pointless_wait) break;
  }
  for (BotRunner& runner : runners) runner.stop();
  DeferredSignals::check();
  files.finish();
  return results;
}

Outcome Referee::operator()(ui::Console& console) const {
  const Rules& game = rules.terms.rules;
  const Secrets secrets =
      named.empty() ? draw_secrets(game, sample.value_or(game.secret_count()), seed) : named;
  std::optional<ui::RecordList> games;
  if (lists_games) games.emplace(console, records::bot_game);
  const BotRecord results = play_matches(console, *this, secrets, [&](const Match& match) {
    if (games) games->add(record_of_match(rules, match));
  });
  const Draw draw = !named.empty()                         ? Draw::named
                    : results.games == game.secret_count() ? Draw::every_secret
                                                           : Draw::sample;
  games ? games->finish() : print_bot_record(console, rules, results, draw, resources);
  report_faults(console, rules, results);
  if (results.games < secrets.size()) {
    console.print_diagnostic(msg("cut short after {} of {} games, since the bot never made a guess",
                                 results.games, secrets.size()));
  }
  return results.failures.empty() ? Outcome::done : Outcome::no;
}

// The files that a command may read: its words, the names within them, as in `--config=FILE` or a
// line for a shell, and the program wherever PATH may find it.
std::vector<std::string> files_named_by(const std::vector<std::string>& command) {
  std::vector<std::string> paths = command;
  for (const std::string& word : command)
    for (const std::string_view piece : words(word, " =,:;<>|&'\"")) paths.emplace_back(piece);
  const std::string search_path = environment("PATH").value_or("");
  for (const std::string_view folder : words(search_path, ":"))
    paths.push_back(formatted("{}/{}", folder, command[0]));
  return paths;
}

void require_separate_files(const Referee& referee) {
  const std::optional<std::string>& save = referee.save_path;
  const std::optional<std::string> transcript =
      referee.transcript_path == "-" ? std::nullopt : referee.transcript_path;
  if (save && transcript && is_same_file(*save, *transcript))
    throw bad_input(msg("--save and --transcript name the same file; give each its own"));
  for (const std::optional<std::string>& output : {save, transcript})
    if (output) reserve_for_writing(*output);
  for (const std::string& path : files_named_by(referee.rules.command)) {
    if (access(path.c_str(), F_OK) != 0) continue;
    for (const std::optional<std::string>& output : {save, transcript}) {
      if (output && is_same_file(*output, path))
        throw bad_input(
            msg("{} is part of the bot's command, and would be overwritten; name another file",
                quote(*output)));
    }
  }
}

std::vector<std::string> stated_marks(cli::Arguments& arguments, const GameTerms& terms) {
  const std::optional<std::string> text = arguments.text(flags::marks);
  if (!text) return {};
  arguments.require_with(flags::marks, terms.answer_type().tells_positions, "--answers colours");
  const std::vector<std::string_view> marks = characters_of(*text);
  if (marks.size() != 3 || std::set(marks.begin(), marks.end()).size() != 3 ||
      printable(*text) != *text)
    throw bad_input(msg(
        "--marks needs three different characters, for green, yellow and grey, as in 210, not {}",
        quote(*text)));
  return {marks.begin(), marks.end()};
}

MatchRules stated_match_rules(cli::Arguments& arguments) {
  constexpr std::size_t turns_of_the_contest = 300;
  const Protocol protocol = arguments.choice<Protocol>(flags::protocol).value_or(Protocol::plain);
  const ReadOptions reading = stated_reading(arguments);
  const bool is_contest = protocol == Protocol::codingame;
  GameTerms terms =
      (is_contest ? GameTerms{codingame_rules(Rules{}.length)} : GameTerms{}).with(reading.assumed);
  if (!terms.tries) terms.tries = is_contest ? turns_of_the_contest : terms.rules.default_tries();
  const double seconds = arguments.seconds(flags::timeout).value_or(5);
  return {.command = arguments.operands(1, cli::Arguments::any_number),
          .notation = Notation(terms.rules, reading.spelling),
          .terms = terms,
          .protocol = protocol,
          .marks = stated_marks(arguments, terms),
          .reuses = arguments.has(flags::reuse),
          .seconds_a_move = seconds,
          .seconds_to_start = arguments.seconds(flags::first_timeout).value_or(seconds),
          .is_transcribed = arguments.has(flags::transcript)};
}

}  // namespace

Task solve_referee(cli::Arguments& arguments) {
  Referee referee{.rules = stated_match_rules(arguments),
                  .named = {},
                  .sample = arguments.number(flags::sample, 1, max_listed_secrets),
                  .seed = stated_seed(arguments).value_or(0),
                  .save_path = arguments.text(flags::save),
                  .transcript_path = arguments.text(flags::transcript),
                  .resources = stated_resources(arguments),
                  .lists_games = arguments.has(flags::each_game)};
  require_separate_files(referee);
  const Notation& notation = referee.rules.notation;
  for (const std::string& secret : arguments.texts(flags::only_secret))
    referee.named.push_back(notation.parse_secret(secret));
  if (!referee.sample && referee.named.empty() && !notation.rules().can_list_secrets())
    throw bad_input(msg("these rules have over 2^24 secrets; --sample N plays some of them"));
  if (referee.sample >= notation.rules().secret_count()) arguments.disregard(flags::seed);
  return referee;
}

}  // namespace bulls
