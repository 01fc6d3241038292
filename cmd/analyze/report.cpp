#include "cmd/analyze/report.hpp"

#include <cmath>

#include "cmd/activities/game_messages.hpp"
#include "cmd/activities/history.hpp"
#include "cmd/board/plain_board.hpp"
#include "cmd/reports/analysis.hpp"
#include "cmd/reports/explanation.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/saved_game.hpp"
#include "core/game_file/terms_text.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

template <typename Items, typename CodeOf = std::identity>
ui::Value codes_value(const Notation& notation, const Items& items, CodeOf code_of = {}) {
  std::vector<std::string> codes;
  codes.reserve(items.size());
  for (const auto& item : items) codes.push_back(notation.format(std::invoke(code_of, item)));
  return ui::Value::list_of(codes);
}

ui::Record move_record(const ui::Value& game, const GameTerms& terms, const Notation& notation,
                       const Analysis& analysis, std::size_t turn) {
  const Move& move = analysis.moves[turn - 1];
  const Answer& answer = move.turn.answer;
  const auto if_graded = [&](const ui::Value& value) {
    return move.is_graded ? value : ui::Value();
  };
  ui::Record record{{"game", game},
                    {"turn", turn},
                    {"guess", notation.format(move.turn.guess)},
                    {"before", move.before},
                    {"after", move.after},
                    {"eliminated", move.before - std::min(move.before, move.after)},
                    {"best", notation.format(move.best)},
                    {"loss", move.loss()},
                    {"luck", move.luck()},
                    {"grade", ui::grade_value(move)},
                    {"exact", move.exact},
                    {"bits", move.bits},
                    {"possible", move.possible},
                    {"best_possible", move.best_possible},
                    {"best_total", if_graded(move.best_total)},
                    {"move_total", if_graded(move.move_total)},
                    ui::guess_policy_field(analysis.guess_policy),
                    {"hinted", move.hinted},
                    {"counted", move.is_before_counted && move.is_after_counted},
                    {"wins", if_graded(move.wins())},
                    {"best_wins", if_graded(move.best_wins())}};
  record.push_back({"terms", terms_text(terms, answer)});
  const ui::Record counts = ui::answer_fields(answer);
  record.insert(record.begin() + 3, counts.begin(), counts.end());
  if (answer.has_colors()) record.push_back({"colors", notation.format(answer)});
  if (!move.remaining.empty())
    record.push_back({"remaining", codes_value(notation, move.remaining)});
  if (turn <= analysis.given) record.push_back({"given", true});
  if (!move.possible) record.push_back({"contradicts", ui::Value::list_of(move.contradicts)});
  return record;
}

ui::Value faults_value(const Explanation& explanation) {
  if (explanation.faults.empty()) return {};
  return join(explanation.faults, ",",
              [](MoveFault fault) { return name_in(move_fault_names, fault); });
}

ui::Value game_value(const GameToAnalyze& subject, std::size_t place) {
  return subject.id.empty() ? ui::Value(place) : ui::Value(subject.id);
}

// All that the grades depend on besides the rules, so that the page can be pasted back.
Message terms_in_title(const GameTerms& terms) {
  std::vector<Message> each{ui::level_and_rule_of(terms.level, terms.guess_policy)};
  if (const std::optional<std::size_t> tries = terms.limit())
    each.push_back(msg_n("{} try", "{} tries", *tries));
  if (terms.last_try_from) each.push_back(msg("last try from turn {}", *terms.last_try_from));
  return joined(each, ", ");
}

// A line breaks only after a comma, so that each term can be read back whole.
ui::Lines title_lines(std::string_view title, std::size_t width) {
  std::vector<ui::Text> pieces;
  for (std::size_t comma = 0; (comma = title.find(", ")) != std::string_view::npos;
       title.remove_prefix(comma + 2))
    pieces.emplace_back(title.substr(0, comma + 1));
  pieces.emplace_back(title);
  return ui::flowed(pieces, width, " ");
}

void show_game(ui::Console& console, const GameToAnalyze& subject, std::size_t place,
               const GameReport& report) {
  const Notation notation(subject.terms.rules, subject.spelling);
  std::string label =
      subject.id.empty() ? std::to_string(place) : printable(subject.id.substr(0, 40));
  if (is_game_id(subject.id))
    label = subject.details.date ? ui::tr("of {}", format_day(*subject.details.date))
                                 : std::to_string(place);
  std::string heading =
      ui::tr("Game {} ({}, {})", label, rules_and_list_in_words(subject.terms.rules),
             terms_in_title(subject.terms));
  std::optional<std::string> player;
  if (subject.player)
    player = subject.player->empty() ? ui::tr("The player") : printable_name(*subject.player);
  if (subject.player && !subject.player->empty()) heading = ui::tr("{}: {}", heading, *player);
  if (place > 1) console.print("");
  for (const ui::Text& line : title_lines(heading, console.width())) console.print(ui::bold(line));
  ui::show_analysis(console, notation, report.analysis, player);
  if (!report.is_explained && !report.explanations.empty()) console.print("");
  for (const auto& [number, explanation] : report.explanations) {
    if (report.is_explained) {
      console.print("");
      console.print(ui::explanation_page(console, notation, explanation, console.width()));
    } else {
      console.print_wrapped(ui::explanation_in_brief(console, notation, explanation));
    }
  }
  if (!report.perfect_game || subject.turns.empty()) return;
  console.print("");
  console.print(live::side_by_side(
      console.theme(), notation,
      {{player.value_or(ui::tr("Your game")), {subject.turns.begin(), subject.turns.end()}},
       {ui::tr("Perfect play, same secret"), *report.perfect_game}},
      console.width()));
}

ui::Record summary_record(const SourceSummary& entry) {
  const auto& [source, summary] = entry;
  ui::Record grades;
  for (std::size_t i = 0; i < grade_names.size(); ++i)
    grades.push_back({std::string(grade_names.at(i)), summary.grades.at(i)});
  return {{"source", source},
          {"games", summary.games},
          {"won", summary.guesses.count()},
          {"mean", summary.guesses.value()},
          {"loss", summary.loss()},
          {"luck", summary.luck()},
          {"estimate", summary.estimate().value},
          {"margin", summary.estimate().margin},
          {"exact", summary.exact},
          {"grades", grades},
          {"loss_by_turn", ui::Value::list_of(summary.loss_by_turn.means())}};
}

std::string comparison_of(const SourceSummary& entry, const SourceSummary& first) {
  const std::string name = printable(entry.source);
  const std::string rival = printable(first.source);
  const auto [difference, margin] = entry.summary.versus(first.summary);
  if (!difference || !margin)
    return ui::tr(
        "{} and {} cannot be compared: each needs two games or more, all won, under the same "
        "rules.",
        name, rival);
  const std::string size = ui::decimal(std::abs(*difference), 4);
  const std::string noise = ui::decimal(*margin, 4);
  if (std::abs(*difference) <= *margin)
    return ui::tr("{} and {} differ by {}, which may be only noise: the margin is {}.", name, rival,
                  size, noise);
  return ui::tr(
      "{} is better than {} by {} guesses a game, which is more than noise: the margin is {}.",
      *difference < 0 ? name : rival, *difference < 0 ? rival : name, size, noise);
}

}  // namespace

void write_game_file(ui::Console& console, const GameToAnalyze& subject, std::size_t place) {
  if (console.format() != ui::Format::json) return console.write(subject.game_file());
  ui::print_json(console, {{"game", game_value(subject, place)}, {"text", subject.game_file()}});
}

void write_analysis(ui::Console& console, const GameToAnalyze& subject, std::size_t place,
                    const GameReport& report) {
  if (console.for_people()) return show_game(console, subject, place, report);
  const Analysis& analysis = report.analysis;
  const std::map<std::size_t, Explanation>& explanations = report.explanations;
  const Notation notation(subject.terms.rules, subject.spelling);
  const ui::Value game = game_value(subject, place);
  const bool is_json = console.format() == ui::Format::json;
  const auto move_at = [&](std::size_t i) {
    ui::Record record = move_record(game, subject.terms, notation, analysis, i + 1);
    if (!is_json && subject.player && !subject.player->empty())
      record.push_back({"name", *subject.player});
    if (const auto found = explanations.find(i + 1); found != explanations.end()) {
      if (is_json) {
        ui::append(record, ui::explanation_fields(notation, found->second));
      } else {
        record.push_back({"faults", faults_value(found->second)});
      }
    }
    return record;
  };
  if (!is_json) {
    ui::RecordList list(console, report.is_explained ? records::explained_move : records::move);
    for (std::size_t i = 0; i < analysis.moves.size(); ++i) list.add(move_at(i));
    return;
  }
  ui::Record record{{"game", game},
                    {"par", analysis.par},
                    {"guesses", analysis.moves.size()},
                    {"loss", analysis.loss()},
                    {"luck", analysis.luck()},
                    {"exact", analysis.exact()},
                    {"moves", {}},
                    ui::guess_policy_field(analysis.guess_policy)};
  const ui::Record rules = ui::rules_fields(notation.rules());
  record.insert(record.begin() + 1, rules.begin(), rules.end());
  const auto& [date, mode, state, hints] = subject.details;
  ui::append(record,
             {{"date", date ? ui::Value(format_day(*date)) : ui::Value()},
              {"mode", mode ? ui::Value(traits_of(*mode).name) : ui::Value()},
              {"level", name_in(level_names, subject.terms.level)},
              {"state", state ? ui::Value(name_in(state_names, *state)) : ui::Value()},
              {"hints", hints},
              {"terms", terms_text(subject.terms)},
              {"perfect_game", report.perfect_game
                                   ? codes_value(notation, *report.perfect_game, &Turn::guess)
                                   : ui::Value()}});
  if (subject.player && !subject.player->empty()) record.push_back({"name", *subject.player});
  ui::print_json(console, record, "moves", analysis.moves.size(), move_at);
}

void write_summaries(ui::Console& console, std::span<const SourceSummary> summaries) {
  ui::RecordList list(console, records::source_summary);
  double full_bar = 0;
  for (const SourceSummary& entry : summaries)
    full_bar = std::max(full_bar, entry.summary.loss_by_turn.greatest());
  for (const SourceSummary& entry : summaries) {
    ui::Record record = summary_record(entry);
    if (&entry != summaries.data()) {
      const auto [difference, margin] = entry.summary.versus(summaries[0].summary);
      record.push_back(
          {"versus", ui::Record{{"difference", difference},
                                {"margin", margin},
                                {"paired", entry.summary.is_paired_with(summaries[0].summary)}}});
    }
    list.add(record);
    if (!entry.summary.exact)
      console.print_diagnostic(msg("{}: {}", printable(entry.source),
                                   msg("some of its losses are estimates, which are not proved")));
    if (!console.for_people()) continue;
    console.print_wrapped(
        ui::bold(ui::tr("{}: {}", ui::tr("Mean loss by turn"), printable(entry.source))));
    show_loss_by_turn(console, entry.summary.loss_by_turn, full_bar);
    console.print("");
  }
  list.finish();
  if (!console.for_people()) return;
  console.print_wrapped(
      ui::tr("The estimate is the true mean with the luck taken out, give or take the margin, 95 "
             "times in 100."));
  for (const SourceSummary& entry : summaries.subspan(1))
    console.print_wrapped(comparison_of(entry, summaries[0]));
}

}  // namespace bulls
