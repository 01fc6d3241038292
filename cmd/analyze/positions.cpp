#include "cmd/analyze/positions.hpp"

#include <algorithm>

#include "cmd/reports/analysis.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game_file/terms_text.hpp"

namespace bulls {

void CostlyPositions::add(const GameToAnalyze& game, const Analysis& analysis) {
  const Notation notation(game.terms.rules);
  std::string key = terms_text(game.terms);
  for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
    const Move& move = analysis.moves[i];
    (key += ' ') += notation.format(move.turn.guess);
    is_all_graded_ &= move.is_graded;
    if (i >= analysis.given && move.has_better()) {
      const auto [place, is_new] = places_.try_emplace(key, entries_.size());
      const std::span<const Turn> before = game.turns.first(i);
      if (is_new)
        entries_.push_back({game.terms,
                            game.spelling,
                            {before.begin(), before.end()},
                            move.turn.guess,
                            move.best});
      Entry& entry = entries_[place->second];
      ++entry.games;
      entry.loss += move.loss().value();
      entry.exact &= move.exact;
    }
    (key += '=') += notation.format(move.turn.answer);
  }
}

void CostlyPositions::write(ui::Console& console, std::size_t most) const {
  std::vector<const Entry*> top;
  top.reserve(entries_.size());
  for (const Entry& entry : entries_) top.push_back(&entry);
  std::ranges::stable_sort(top, std::greater(), &Entry::loss);
  top.resize(std::min(top.size(), most));

  // A terminal has the turns last, where they may run on to the next line.
  ui::Rows rows{{ui::dim(ui::tr("loss")), ui::dim(ui::word_for("games")),
                 ui::dim(ui::word_for("guess")), ui::dim(ui::tr("better"))}};
  std::vector<std::vector<ui::Text>> histories{{ui::dim(ui::tr("after"))}};
  ui::RecordList list(console, records::costly_position);
  for (const Entry* entry : top) {
    const Notation notation(entry->terms.rules, entry->spelling);
    const auto code = [&](Code shown) { return ui::styled_code(console, notation, shown); };
    std::vector<ui::Text>& turns = histories.emplace_back();
    for (const Turn& turn : entry->turns)
      turns.push_back(code(turn.guess) + "=" + notation.format(turn.answer));
    if (console.for_people()) {
      if (turns.empty()) turns.push_back(ui::dim(ui::tr("the start")));
      rows.push_back({(entry->exact ? "" : "~") + ui::decimal(entry->loss, 2),
                      std::to_string(entry->games), code(entry->guess), code(entry->best)});
      continue;
    }
    const ui::Value in_one_cell = turns.empty() ? ui::Value() : ui::join(turns, " ");
    list.add(
        {{"turns", console.format() == ui::Format::json ? ui::Value::list_of(turns) : in_one_cell},
         {"guess", code(entry->guess)},
         {"best", code(entry->best)},
         {"games", entry->games},
         {"loss", entry->loss},
         {"exact", entry->exact},
         {"terms", terms_text(entry->terms)}});
  }
  if (!is_all_graded_) console.print_to_stderr(ui::too_little_time());
  if (!std::ranges::all_of(top, &Entry::exact))
    console.print_to_stderr(ui::tr("Some of these losses are estimates, which are not proved."));
  if (!console.for_people()) return;
  if (top.empty()) return console.print_wrapped(ui::tr("No better move was found."));

  const ui::Lines figures = ui::aligned(rows, "rrll");
  const std::size_t indent = ui::display_width(figures) + 2;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    ui::Text start = figures[i];
    for (const ui::Text& line :
         ui::flowed(histories[i], std::max(console.width(), indent) - indent, " "))
      console.print(ui::padded(std::exchange(start, {}), indent) + line);
  }
  console.print_wrapped(
      ui::tr("The loss is the guesses thrown away there, summed over those games."));
}

}  // namespace bulls
