#include <algorithm>
#include <atomic>
#include <filesystem>

#include "cmd/commands.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/game/files/game_reader.hpp"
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
                    ui::among_field(analysis.among)};
  if (answer.colors) record.push_back({"colors", notation.format(answer)});
  if (!move.possible) record.push_back({"contradicts", ui::Value::list_of(move.contradicts)});
  return record;
}

// Analyses games one after another, and writes each as soon as it is done.
class Report {
 public:
  explicit Report(const Context& context)
      : context_(context),
        console_(context.console),
        seconds_(context.arguments.seconds(flags::time_a_move).value_or(5)),
        analyst_(context.resources(),
                 context.arguments.has(flags::time_a_move) ? BookUse::proofs : BookUse::all),
        progress_(console_, [this] { return ui::tr("Analysing game {}", games_.load()); }) {}

  // Returns the game's total loss.
  double add(std::string_view id, const NamedRules& rules, const Variant& variant,
             std::span<const Turn> turns) {
    const std::size_t place = ++games_;
    const Notation notation = context_.notation(rules);
    const Analysis analysis = analyst_.analyze(graded_as(variant), turns, seconds_);
    if (console_.for_people()) {
      const std::string label =
          id.empty() ? std::to_string(place) : printable(id.substr(0, is_game_id(id) ? 8 : 40));
      if (place > 1) console_.say("");
      console_.say(console_.paint(ui::Style::bold,
                                  ui::tr("Game {} ({}, {})", label, rules.name(),
                                         ui::word_for(name_in(level_names, variant.level)))));
      ui::show_analysis(console_, notation, analysis);
    } else {
      write(id.empty() ? ui::Value(place) : ui::Value(id), notation, analysis);
    }
    console_.flush();
    return analysis.loss();
  }

  double add(const Game& game) { return add(game.id, game.rules(), game.variant, game.turns); }

 private:
  void write(const ui::Value& game, const Notation& notation, const Analysis& analysis) {
    ui::Value::List moves;
    for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
      ui::Record record = move_record(game, notation, analysis, i + 1);
      if (console_.format() == ui::Format::tabs) ui::print_record(console_, record, move_columns);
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

  const Context& context_;
  ui::Console& console_;
  double seconds_;
  Analyst analyst_;
  std::atomic<std::size_t> games_ = 0;
  ui::Progress progress_;
};

void analyze_file(const Context& context, std::string_view path, Report& report) {
  LineReader lines = open_operand(path);
  GameReader reader(lines, context.read_options());
  while (const std::optional<RecordedGame> game = reader.next()) {
    const auto id = game->properties.find("id");
    try {
      report.add(id == game->properties.end() ? "" : id->second.value, game->rules,
                 {game->rules, Among::secrets, game->level}, game->turns);
    } catch (const Error& error) {
      if (error.failure() == Failure::system) throw;
      throw error.at(game->place(lines));
    }
  }
}

bool may_see_secret(const std::string& challenge) {
  const Store store(data_folder(), Store::Access::read);
  const std::optional<SavedGame> own = store.challenge(challenge);
  return store.made_challenge(challenge) || (own && own->game.is_over());
}

void analyze_source(const Context& context, std::string_view source, Report& report) {
  std::error_code ignored;
  // A miscopied code should be called that, and not a missing file.
  const bool resembles_result =
      source.size() >= 16 && std::all_of(source.begin(), source.end(), is_alphanumeric);
  if (std::filesystem::exists(source, ignored) || !(resembles_result || holds_code(source))) {
    return analyze_file(context, source, report);
  }
  const Game game = parse_result(source);
  if (!context.arguments.has(flags::reveal) && !may_see_secret(game.challenge)) {
    throw bad_input(
        msg("this would give away the secret of a challenge that you have not finished; play it "
            "first with 'bulls challenge play {}', or add --reveal",
            game.challenge));
  }
  report.add(game);
}

Error no_finished_game() {
  return bad_input(msg("there is no finished game to analyse; play one, or name a game file"));
}

void analyze_all(const Context& context, const Store& store, Report& report) {
  std::vector<double> losses;
  store.for_each_game(Store::Order::oldest_first, std::nullopt, [&](const Game& game) {
    if (!game.is_over()) return;
    if (!game.rules().can_list_secrets()) {
      return context.console.warn(
          msg("the game {} is left out: its rules are too large to analyse", game.id.substr(0, 8)));
    }
    losses.push_back(report.add(game));
  });
  if (losses.empty()) throw no_finished_game();
  if (!context.console.for_people()) return;
  context.console.say("");
  ui::show_trend(context.console, losses);
}

}  // namespace

Outcome analyze(Context& context) {
  const cli::Arguments& arguments = context.arguments;
  arguments.allow_one_of({&flags::last, &flags::game, &flags::all});
  const bool wants_saved =
      arguments.has(flags::last) || arguments.has(flags::game) || arguments.has(flags::all);
  std::vector<std::string_view> sources =
      arguments.operands(0, wants_saved ? 0 : cli::Arguments::any_number);
  if (sources.empty() && !wants_saved && input_is_redirected()) sources.emplace_back("-");
  if (const std::optional<NamedRules> rules = context.stated_rules()) require_listable(*rules);

  Report report(context);
  for (const std::string_view source : sources) analyze_source(context, source, report);
  if (!sources.empty()) return Outcome::done;

  const Store store(data_folder(), Store::Access::read);
  if (arguments.has(flags::all)) {
    analyze_all(context, store, report);
  } else if (const auto id = arguments.text(flags::game)) {
    report.add(store.find_finished(*id));
  } else if (const std::optional<SavedGame> last = store.last_game(true)) {
    report.add(last->game);
  } else {
    throw no_finished_game();
  }
  return Outcome::done;
}

}  // namespace bulls
