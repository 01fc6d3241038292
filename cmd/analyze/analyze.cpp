#include <algorithm>
#include <atomic>

#include "cmd/activities/challenge_results.hpp"
#include "cmd/activities/contrast.hpp"
#include "cmd/activities/history.hpp"
#include "cmd/analyze/positions.hpp"
#include "cmd/analyze/report.hpp"
#include "cmd/commands.hpp"
#include "cmd/spec/flags.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/play/helped_moves.hpp"

namespace bulls {
namespace {

struct Analyze {
  Sources sources;
  bool parse_only;
  std::optional<double> seconds;
  Resources resources;
  bool explains;
  std::optional<std::size_t> only_turn;
  bool summarizes;
  std::optional<std::size_t> top;

  [[nodiscard]] bool adds_games_up() const { return summarizes || top; }

  double seconds_a_move(Analyst& analyst, const GameToAnalyze& subject) const {
    return seconds.value_or(analyst.has_word_book(subject.terms) ? 30 : 5);
  }

  // Where even the par is not proved, there is no hope for a perfect game.
  std::optional<std::vector<Turn>> perfect_game(Analyst& analyst, const GameToAnalyze& subject,
                                                const Analysis& analysis) const {
    std::optional<Code> secret = subject.secret;
    if (!analysis.moves.empty() && analysis.moves.back().remaining.size() == 1)
      secret = analysis.moves.back().remaining.front();
    if (!secret || !analysis.par_exact) return std::nullopt;
    return analyst.perfect_game(subject.terms, *secret, seconds_a_move(analyst, subject));
  }

  Analysis analysis_of(Analyst& analyst, const GameToAnalyze& subject,
                       const Analyst::Observer& observe = nullptr) const {
    const Assistance assistance = subject.assistance();
    Analysis analysis =
        analyst.analyze(subject.terms, subject.turns, seconds_a_move(analyst, subject), observe);
    flag_helped_moves(analysis, assistance);
    return analysis;
  }

  void report(ui::Console& console, Analyst& analyst, const GameToAnalyze& subject,
              std::size_t place) const {
    GameReport report{.is_explained = explains};
    const std::size_t given = subject.assistance().given;
    const Analyst::Observer keep_explanation = [&](std::span<const Turn> earlier,
                                                   const Position& before, const Move& move) {
      const std::size_t number = earlier.size() + 1;
      const bool is_worth_reading = move.has_better() && number > given;
      if (only_turn ? number == only_turn : is_worth_reading || !console.for_people())
        report.explanations.emplace(number, explain(earlier, before, move));
    };
    // A word game is short, so a person is told why of each move without asking.
    const bool tells_why = explains || (console.for_people() && subject.terms.rules.list_name());
    report.analysis = analysis_of(analyst, subject, tells_why ? keep_explanation : nullptr);
    if (console.for_people() || console.format() == ui::Format::json)
      report.perfect_game = perfect_game(analyst, subject, report.analysis);
    if (only_turn > subject.turns.size())
      console.print_warning(msg("game {} has no turn {} to explain", place, only_turn.value_or(0)));
    write_analysis(console, subject, place, report);
    console.flush();
  }

  // False if some result codes were damaged.
  bool read_all(ui::Console& console, std::vector<SourceSummary>& summaries,
                CostlyPositions& positions) const {
    Analyst analyst(resources, seconds ? BookUse::proofs : BookUse::all);
    std::atomic<std::size_t> games = 0;
    const ui::Progress progress(console, [&] { return ui::tr("Analysing game {}", games.load()); });
    const AnalyzedGameVisitor visit = [&](const GameToAnalyze& subject) {
      const std::size_t place = ++games;
      if (summarizes)
        return summaries.back().summary.add(subject.terms.variant(), analysis_of(analyst, subject));
      if (top) return positions.add(subject, analysis_of(analyst, subject));
      if (parse_only) {
        write_game_file(console, subject, place);
      } else if (!console.has_reader()) {
        // Only the exit status is still wanted, and a contradiction would change it.
        static_cast<void>(Position(subject.terms.rules,
                                   {subject.turns.begin(), subject.turns.end()},
                                   Deadline::in(seconds.value_or(5))));
      } else {
        report(console, analyst, subject, place);
      }
    };
    bool is_whole = true;
    for (const std::string& source : sources.named) {
      summaries.push_back({source});
      is_whole &= sources.read(source, console, visit);
    }
    if (!sources.turns.empty()) {
      summaries.push_back({"turns"});
      sources.read_turns(console, visit);
    } else if (sources.named.empty()) {
      summaries.push_back({"saved"});
      sources.read_saved(console, [&](const GameToAnalyze& subject) {
        if (!adds_games_up() || !subject.is_exercise || !sources.all) visit(subject);
      });
    }
    return is_whole;
  }

  Outcome operator()(ui::Console& console) const {
    if (sources.all && console.for_people() && !parse_only && !explains && !adds_games_up()) {
      if (show_trends(console, resources, seconds, sources.reading.assumed.hard_policy(),
                      sources.filter))
        return Outcome::done;
      if (sources.filter.keeps_all()) throw no_finished_game();
      console.print(ui::tr("No saved game matches."));
      return Outcome::done;
    }
    if (console.for_people()) recall_contrast(console);
    std::vector<SourceSummary> summaries;
    CostlyPositions positions;
    const bool is_whole = read_all(console, summaries, positions);
    if (top) positions.write(console, *top);
    if (summarizes) write_summaries(console, summaries);
    // If no game was chosen, the header is still to be written.
    if (!adds_games_up() && !parse_only && !console.for_people())
      ui::RecordList(console, explains ? records::explained_move : records::move).finish();
    return is_whole ? Outcome::done : Outcome::partly_refused;
  }
};

Sources stated_sources(cli::Arguments& arguments) {
  Sources sources{.named = {},
                  .all = arguments.has(flags::all),
                  .game_id = arguments.text(flags::game),
                  .reading = stated_reading(arguments),
                  .reveal = arguments.has(flags::reveal),
                  .filter = stated_filter(arguments)};
  const bool wants_saved = arguments.has(flags::last) || sources.all || sources.game_id;
  std::vector<std::string>& named = sources.named;
  named = arguments.operands(0, wants_saved ? 0 : cli::Arguments::any_number);
  sources.reading.secret = arguments.text(flags::scoring_secret);
  if (are_turns(named, sources.reading)) {
    sources.turns = std::exchange(named, {});
    arguments.disregard(flags::reveal);
    arguments.disregard(flags::pattern);
    return sources;
  }
  if (named.empty() && !wants_saved && input_is_redirected()) named.emplace_back("-");
  if (named.empty()) arguments.disregard(flags::reveal);
  if (std::all_of(named.begin(), named.end(), is_result_code)) {
    for (const cli::Flag* flag : {&flags::rules, &flags::answers, &flags::scoring_secret})
      arguments.require_with(*flag, false,
                             msg("a file; saved games and result codes have their own"));
    for (const cli::Flag* flag : {&flags::counts, &flags::pattern, &flags::free_guesses})
      arguments.disregard(*flag);
    arguments.disregard(flags::tries, msg("saved games and result codes have their own"));
  }
  return sources;
}

}  // namespace

Task analyze(cli::Arguments& arguments) {
  Analyze task{.sources = stated_sources(arguments),
               .parse_only = arguments.has(flags::parse),
               .seconds = arguments.seconds(flags::time_a_move),
               .resources = stated_resources(arguments),
               .explains = arguments.has(flags::explain),
               .only_turn = arguments.number(flags::turn, 1, max_turns),
               .summarizes = arguments.has(flags::summary_of_games),
               .top = arguments.number(flags::top_positions, 1, 1'000'000'000)};
  if (task.parse_only) {
    arguments.disregard(flags::time_a_move);
    arguments.disregard(flags::as_hard);
    arguments.disregard(flags::as_candidates_only);
    if (task.sources.reading.assumed.hard_policy())
      task.sources.reading.assumed.guess_policy.reset();
  }
  return task;
}

}  // namespace bulls
