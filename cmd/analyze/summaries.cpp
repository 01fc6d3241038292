#include "cmd/analyze/summaries.hpp"

#include <cmath>

#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "cmd/views/history_view.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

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

void write_summaries(ui::Console& console, std::span<const SourceSummary> summaries) {
  ui::RecordList list(console, records::source_summary);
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
      console.complain(msg("{}: {}", printable(entry.source),
                           msg("some of its losses are estimates, which are not proved")));
    if (!console.for_people()) continue;
    console.say_wrapped(
        ui::bold(ui::tr("{}: {}", ui::tr("Mean loss by turn"), printable(entry.source))));
    ui::show_loss_by_turn(console, entry.summary.loss_by_turn);
    console.say("");
  }
  list.finish();
  if (!console.for_people()) return;
  console.say_wrapped(
      ui::tr("The estimate is the true mean with the luck taken out, give or take the margin, 95 "
             "times in 100."));
  for (const SourceSummary& entry : summaries.subspan(1))
    console.say_wrapped(comparison_of(entry, summaries[0]));
}

}  // namespace bulls
