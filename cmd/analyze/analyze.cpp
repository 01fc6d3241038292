#include <algorithm>
#include <atomic>

#include "cmd/analyze/report.hpp"
#include "cmd/analyze/summaries.hpp"
#include "cmd/archive/history.hpp"
#include "cmd/challenge/result_sources.hpp"
#include "cmd/cli/flags.hpp"
#include "cmd/commands.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/play/helped_moves.hpp"

namespace bulls {
namespace {

struct Analyze {
  Sources sources;
  bool parse_only;
  bool hard;
  std::optional<double> seconds;
  Resources resources;
  bool explains;
  std::optional<std::size_t> only_turn;
  bool summarizes;

  Analysis analysis_of(Analyst& analyst, const Subject& subject,
                       const Analyst::Observer& observe = nullptr) const {
    const Assistance assistance = subject.assistance();
    Variant variant = graded_as(subject.variant);
    if (hard) variant.among = Among::candidates;
    Analysis analysis = analyst.analyze(variant, subject.turns, seconds.value_or(5), observe);
    flag_helped_moves(analysis, assistance);
    return analysis;
  }

  void report(ui::Console& console, Analyst& analyst, const Subject& subject,
              std::size_t place) const {
    Explanations explanations;
    const std::size_t given = subject.assistance().given;
    const Analyst::Observer keep_explanation = [&](std::span<const Turn> earlier,
                                                   const Position& before, const Move& move) {
      const std::size_t number = earlier.size() + 1;
      const bool is_worth_reading = move.grade() != Grade::best && number > given;
      if (only_turn ? number == only_turn : is_worth_reading || !console.for_people())
        explanations.emplace(number, explain(earlier, before, move));
    };
    const Analysis analysis = analysis_of(analyst, subject, explains ? keep_explanation : nullptr);
    if (only_turn > subject.turns.size())
      console.warn(msg("game {} has no turn {} to explain", place, only_turn.value_or(0)));
    write_analysis(console, subject, place, analysis, explanations);
    console.flush();
  }

  // False if some result codes were damaged.
  bool read_all(ui::Console& console, std::vector<SourceSummary>& summaries) const {
    Analyst analyst(resources, seconds ? BookUse::proofs : BookUse::all);
    std::atomic<std::size_t> games = 0;
    const ui::Progress progress(console, [&] { return ui::tr("Analysing game {}", games.load()); });
    const SubjectVisitor visit = [&](const Subject& subject) {
      const std::size_t place = ++games;
      if (summarizes)
        return summaries.back().summary.add(subject.variant, analysis_of(analyst, subject));
      if (parse_only) {
        write_game_file(console, subject, place);
      } else {
        report(console, analyst, subject, place);
      }
    };
    bool is_whole = true;
    for (const std::string& source : sources.named) {
      summaries.push_back({source});
      is_whole &= sources.read(source, console, visit);
    }
    if (sources.named.empty()) {
      summaries.push_back({"saved"});
      sources.read_saved(console, [&](const Subject& subject) {
        if (!summarizes || !subject.is_exercise || !sources.all) visit(subject);
      });
    }
    return is_whole;
  }

  Outcome operator()(ui::Console& console) const {
    if (explains && console.format() == ui::Format::tabs)
      console.warn(msg("columns have no room for --explain; add --json, or use a terminal"));
    if (sources.all && console.for_people() && !parse_only && !explains && !summarizes) {
      if (!show_trends(console, resources, seconds, hard)) throw no_finished_game();
      return Outcome::done;
    }
    std::vector<SourceSummary> summaries;
    const bool is_whole = read_all(console, summaries);
    if (summarizes) write_summaries(console, summaries);
    return is_whole ? Outcome::done : Outcome::partly_refused;
  }
};

Sources stated_sources(cli::Arguments& arguments) {
  arguments.allow_one_of({&flags::last, &flags::game, &flags::all});
  Sources sources{{},
                  arguments.has(flags::all),
                  arguments.text(flags::game),
                  stated_reading(arguments),
                  arguments.has(flags::reveal)};
  const bool wants_saved = arguments.has(flags::last) || sources.all || sources.game_id;
  std::vector<std::string>& named = sources.named;
  named = arguments.operands(0, wants_saved ? 0 : cli::Arguments::any_number);
  if (named.empty() && !wants_saved && input_is_redirected()) named.emplace_back("-");
  if (named.empty()) arguments.disregard(flags::reveal);
  if (std::all_of(named.begin(), named.end(), is_result_code)) {
    arguments.disregard(flags::rules, msg("saved games and result codes have their own"));
    arguments.disregard(flags::counts);
  }
  return sources;
}

}  // namespace

Task analyze(cli::Arguments& arguments) {
  Analyze task{stated_sources(arguments),
               arguments.has(flags::parse),
               arguments.has(flags::hard),
               arguments.seconds(flags::time_a_move),
               stated_resources(arguments),
               arguments.has(flags::explain),
               arguments.number(flags::turn, 1, max_turns),
               arguments.has(flags::summary_of_games)};
  arguments.require_with(flags::turn, task.explains, "--explain");
  arguments.allow_one_of({&flags::parse, &flags::explain, &flags::summary_of_games});
  if (task.parse_only) {
    arguments.disregard(flags::time_a_move);
    arguments.disregard(flags::hard);
  }
  return task;
}

}  // namespace bulls
