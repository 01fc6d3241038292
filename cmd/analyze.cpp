#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>

#include "cmd/commands.hpp"
#include "cmd/history.hpp"
#include "cmd/result_sources.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/explanation_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/exchange.hpp"
#include "core/play/helped_moves.hpp"
#include "core/reading/game_reader.hpp"
#include "core/store/store.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t move_columns = 13;

ui::Record move_record(const ui::Value& game, const Notation& notation, const Analysis& analysis,
                       std::size_t turn) {
  const Move& move = analysis.moves[turn - 1];
  const Answer& answer = move.turn.answer;
  ui::Record record{{"game", game},
                    {"turn", turn},
                    {"guess", notation.format(move.turn.guess)},
                    {"bulls", answer.bulls},
                    {"cows", answer.cows},
                    {"before", move.before},
                    {"after", move.after},
                    {"eliminated", move.before - move.after},
                    {"best", notation.format(move.best)},
                    {"loss", move.loss()},
                    {"luck", move.luck()},
                    {"grade", name_in(grade_names, move.grade())},
                    {"exact", move.exact},
                    {"bits", move.bits},
                    {"possible", move.possible},
                    {"best_possible", move.best_possible},
                    {"best_total", move.best_total},
                    {"move_total", move.move_total},
                    ui::among_field(analysis.among),
                    {"hinted", move.hinted}};
  if (answer.colors) record.push_back({"colors", notation.format(answer)});
  if (turn <= analysis.given) record.push_back({"given", true});
  if (!move.possible) record.push_back({"contradicts", ui::Value::list_of(move.contradicts)});
  return record;
}

struct Analyze {
  std::vector<std::string> sources;  // If there is none, saved games are meant.
  bool all;
  std::optional<std::string> game_id;
  ReadOptions reading;
  bool reveal;
  bool parse_only;
  bool hard;
  std::optional<double> seconds;
  Resources resources;
  bool explains;
  std::optional<std::size_t> only_turn;

  Outcome operator()(ui::Console& console) const;
};

// Analyses games one after another, and writes each as soon as it is done.
class Report {
 public:
  Report(ui::Console& console, const Analyze& options)
      : options_(options),
        console_(console),
        analyst_(options.resources, options.seconds ? BookUse::proofs : BookUse::all),
        progress_(console_, [this] { return ui::tr("Analysing game {}", games_.load()); }) {}

  void add(std::string_view id, const Notation& notation, Variant variant,
           std::span<const Turn> turns, const Assistance& assistance) {
    const std::size_t place = ++games_;
    if (options_.hard) variant.among = Among::candidates;
    Explanations explanations;
    const Analyst::Observer keep_explanation = [&](const Position& before, const Move& move) {
      const std::size_t number = before.turns().size() + 1;
      if (number == options_.only_turn.value_or(number))
        explanations.emplace(number, explain(before, move));
    };
    Analysis analysis = analyst_.analyze(graded_as(variant), turns, options_.seconds.value_or(5),
                                         options_.explains ? keep_explanation : nullptr);
    if (options_.only_turn > turns.size())
      console_.warn(
          msg("game {} has no turn {} to explain", place, options_.only_turn.value_or(0)));
    flag_helped_moves(analysis, assistance);
    if (console_.for_people()) {
      const std::string label =
          id.empty() ? std::to_string(place) : printable(id.substr(0, is_game_id(id) ? 8 : 40));
      if (place > 1) console_.say("");
      console_.say(console_.paint(
          ui::Style::bold,
          ui::tr("Game {} ({}, {})", label, notation.rules().name(), ui::level_of(variant))));
      ui::show_analysis(console_, notation, analysis);
      show_explanations(notation, explanations, analysis.given);
    } else {
      write(id.empty() ? ui::Value(place) : ui::Value(id), notation, analysis, explanations);
    }
    console_.flush();
  }

  void add(const RecordedGame& game, const LineReader& lines) {
    const std::string_view id = game.properties[Key::id].value;
    if (options_.parse_only) return write_text(id, game.to_text());
    const Assistance assistance = assistance_in(game, lines);
    try {
      add(id, Notation(game.rules, options_.reading.spelling), game.variant(), game.turns,
          assistance);
    } catch (const Error& error) {
      if (error.failure() == Failure::system) throw;
      if (error.failure() == Failure::no) static_cast<void>(game.position(lines));  // It says more.
      throw error.at(game.place(lines));
    }
  }

  void add(const Game& game) {
    if (options_.parse_only) return write_text(game.id, export_game(game));
    // A pipe gets the usual symbols, however the game was typed.
    const Spelling own = console_.for_people() ? game.spelling : Spelling{};
    add(game.id, Notation(game.rules(), own.overridden_by(options_.reading.spelling)), game.variant,
        game.turns, game.assistance());
  }

 private:
  using Explanations = std::map<std::size_t, Explanation>;  // By the number of the turn.

  void show_explanations(const Notation& notation, const Explanations& explanations,
                         std::size_t given) {
    for (const auto& [number, explanation] : explanations) {
      if ((explanation.faults.empty() || number <= given) && !options_.only_turn) continue;
      console_.say("");
      console_.say(ui::explanation_page(console_, notation, explanation, console_.width()));
    }
  }

  void write_text(std::string_view id, const std::string& text) {
    const std::size_t place = ++games_;
    if (console_.format() != ui::Format::json) return console_.write(text);
    ui::print_json(console_,
                   {{"game", id.empty() ? ui::Value(place) : ui::Value(id)}, {"text", text}});
  }

  void write(const ui::Value& game, const Notation& notation, const Analysis& analysis,
             const Explanations& explanations) {
    ui::Value::List moves;
    std::deque<std::string> names;
    for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
      ui::Record record = move_record(game, notation, analysis, i + 1);
      if (console_.format() == ui::Format::tabs) ui::print_record(console_, record, move_columns);
      if (const auto found = explanations.find(i + 1); found != explanations.end()) {
        const ui::Record more = ui::explanation_fields(notation, found->second, names);
        record.insert(record.end(), more.begin(), more.end());
      }
      moves.emplace_back(std::move(record));
    }
    if (console_.format() != ui::Format::json) return;
    ui::print_json(console_, {{"game", game},
                              {"rules", notation.rules().name()},
                              {"par", analysis.par},
                              {"guesses", analysis.moves.size()},
                              {"loss", analysis.loss()},
                              {"luck", analysis.luck()},
                              {"exact", analysis.exact()},
                              {"moves", moves},
                              ui::among_field(analysis.among)});
  }

  const Analyze& options_;
  ui::Console& console_;
  Analyst analyst_;
  std::atomic<std::size_t> games_ = 0;
  ui::Progress progress_;
};

void analyze_file(ui::Console& console, const ReadOptions& reading, std::string_view path,
                  Report& report) {
  LineReader lines = open_operand(path);
  GameReader reader(lines, reading, warnings_to(console));
  while (const std::optional<RecordedGame> game = reader.next()) report.add(*game, lines);
}

Game game_in_result(std::string_view source, bool reveal) {
  Game game = parse_result(source).game;
  if (!reveal && !Store(data_folder(), Store::Access::read).knows_secret_of(game.challenge)) {
    throw bad_input(
        msg("this would give away the secret of a challenge that you have not finished; play it "
            "first with 'bulls challenge play {}', or add --reveal",
            game.challenge));
  }
  return game;
}

Error no_finished_game() {
  return bad_input(msg("there is no finished game to analyse; play one, or name a game file"));
}

void analyze_all(ui::Console& console, const Store& store, const Analyze& options, Report& report) {
  bool any = false;
  store.for_each_game(Store::Order::oldest_first, std::nullopt, [&](const Game& game) {
    if (!game.is_over()) return;
    if (!game.rules().can_list_secrets() && !options.parse_only) {
      return console.warn(
          msg("the game {} is left out: its rules are too large to analyse", game.id.substr(0, 8)));
    }
    any = true;
    report.add(game);
  });
  if (!any) throw no_finished_game();
}

Outcome Analyze::operator()(ui::Console& console) const {
  if (explains && console.format() == ui::Format::tabs)
    console.warn(msg("columns have no room for --explain; add --json, or use a terminal"));
  if (all && console.for_people() && !parse_only && !explains) {
    if (!show_trends(console, resources, seconds, hard)) throw no_finished_game();
    return Outcome::done;
  }
  Report report(console, *this);
  for (const std::string& source : sources) {
    if (is_result_code(source)) {
      report.add(game_in_result(source, reveal));
    } else {
      analyze_file(console, reading, source, report);
    }
  }
  if (!sources.empty()) return Outcome::done;

  const Store store(data_folder(), Store::Access::read);
  if (all) {
    analyze_all(console, store, *this, report);
  } else if (game_id) {
    report.add(store.find_finished(*game_id));
  } else if (const std::optional<SavedGame> last = store.last_game(true)) {
    report.add(last->game);
  } else {
    throw no_finished_game();
  }
  return Outcome::done;
}

}  // namespace

Task analyze(cli::Arguments& arguments) {
  arguments.allow_one_of({&flags::last, &flags::game, &flags::all});
  Analyze task{{},
               arguments.has(flags::all),
               arguments.text(flags::game),
               stated_reading(arguments),
               arguments.has(flags::reveal),
               arguments.has(flags::parse),
               arguments.has(flags::hard),
               arguments.seconds(flags::time_a_move),
               stated_resources(arguments),
               arguments.has(flags::explain),
               arguments.number(flags::turn, 1, max_turns)};
  arguments.require_with(flags::turn, task.explains, "--explain");
  arguments.forbid_with(flags::parse, {&flags::explain});
  const bool wants_saved = arguments.has(flags::last) || task.all || task.game_id;
  std::vector<std::string>& sources = task.sources;
  sources = arguments.operands(0, wants_saved ? 0 : cli::Arguments::any_number);
  if (sources.empty() && !wants_saved && input_is_redirected()) sources.emplace_back("-");
  if (task.parse_only) {
    arguments.disregard(flags::time_a_move);
    arguments.disregard(flags::hard);
  }
  if (task.reading.rules && !task.parse_only) require_listable(*task.reading.rules);
  if (std::none_of(sources.begin(), sources.end(), is_result_code))
    arguments.disregard(flags::reveal);
  if (std::all_of(sources.begin(), sources.end(), is_result_code)) {
    arguments.disregard(flags::rules, msg("saved games and result codes have their own"));
    arguments.disregard(flags::counts);
  }
  return task;
}

}  // namespace bulls
