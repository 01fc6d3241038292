#include "cmd/analyze/report.hpp"

#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/explanation_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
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
                    {"eliminated", move.before - std::min(move.before, move.after)},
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
                    {"hinted", move.hinted},
                    {"counted", move.is_before_counted && move.is_after_counted}};
  if (answer.colors) record.push_back({"colors", notation.format(answer)});
  if (turn <= analysis.given) record.push_back({"given", true});
  if (!move.possible) record.push_back({"contradicts", ui::Value::list_of(move.contradicts)});
  return record;
}

ui::Value game_value(const Subject& subject, std::size_t place) {
  return subject.id.empty() ? ui::Value(place) : ui::Value(subject.id);
}

void show_game(ui::Console& console, const Subject& subject, std::size_t place,
               const Analysis& analysis, const Explanations& explanations) {
  const Notation notation(subject.rules, subject.spelling);
  const std::string label = subject.id.empty()
                                ? std::to_string(place)
                                : printable(subject.id.substr(0, is_game_id(subject.id) ? 8 : 40));
  Variant variant = subject.variant;
  variant.among = analysis.among;
  std::string heading =
      ui::tr("Game {} ({}, {})", label, subject.rules.name(), ui::level_of(variant));
  std::optional<std::string> player;
  if (subject.player)
    player = subject.player->empty() ? ui::tr("The player") : printable_name(*subject.player);
  if (subject.player && !subject.player->empty()) heading = ui::tr("{}: {}", heading, *player);
  if (place > 1) console.say("");
  console.say(console.paint(ui::Style::bold, heading));
  ui::show_analysis(console, notation, analysis, player);
  for (const auto& [number, explanation] : explanations) {
    console.say("");
    console.say(ui::explanation_page(console, notation, explanation, console.width()));
  }
}

}  // namespace

void write_game_file(ui::Console& console, const Subject& subject, std::size_t place) {
  if (console.format() != ui::Format::json) return console.write(subject.game_file());
  ui::print_json(console, {{"game", game_value(subject, place)}, {"text", subject.game_file()}});
}

void write_analysis(ui::Console& console, const Subject& subject, std::size_t place,
                    const Analysis& analysis, const Explanations& explanations) {
  if (console.for_people()) return show_game(console, subject, place, analysis, explanations);
  const Notation notation(subject.rules, subject.spelling);
  const ui::Value game = game_value(subject, place);
  ui::Value::List moves;
  for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
    ui::Record record = move_record(game, notation, analysis, i + 1);
    if (console.format() == ui::Format::tabs) ui::print_record(console, record, move_columns);
    if (const auto found = explanations.find(i + 1); found != explanations.end()) {
      const ui::Record more = ui::explanation_fields(notation, found->second);
      record.insert(record.end(), more.begin(), more.end());
    }
    moves.emplace_back(std::move(record));
  }
  if (console.format() != ui::Format::json) return;
  ui::Record record{{"game", game},
                    {"rules", notation.rules().name()},
                    {"par", analysis.par},
                    {"guesses", analysis.moves.size()},
                    {"loss", analysis.loss()},
                    {"luck", analysis.luck()},
                    {"exact", analysis.exact()},
                    {"moves", moves},
                    ui::among_field(analysis.among)};
  if (subject.player && !subject.player->empty()) record.push_back({"name", *subject.player});
  ui::print_json(console, record);
}

}  // namespace bulls
