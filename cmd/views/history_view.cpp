#include "cmd/views/history_view.hpp"

#include <algorithm>

#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "cmd/views/analysis_view.hpp"
#include "core/analysis/trend.hpp"

namespace bulls::ui {
namespace {

// On a fixed scale, so that no loss flattens the others.
Text loss_bar(const Console& console, double loss, double full) {
  return bar(console.theme(), std::clamp(loss / full, 0.0, 1.0), console.width() / 2) +
         (loss > full ? ">" : "");
}

Message habit_of(MoveFault fault) {
  switch (fault) {
    case MoveFault::no_information:
      return msg("a guess whose answer is known in advance");
    case MoveFault::ignored_clue:
      return msg("ignoring a clue");
    case MoveFault::settled_symbols:
      return msg("testing symbols that are already settled");
    case MoveFault::gamble:
      return msg("hoping to win when a probe is safer");
    case MoveFault::uneven_split:
      return msg("a guess that splits the secrets unevenly");
    case MoveFault::too_slow:
      return msg("a guess that is too slow for the tries left");
    case MoveFault::deep_search:
      break;
  }
  return msg("a choice that only deep search can fault");
}

}  // namespace

void show_trend(Console& console, const PlayerRecord& form) {
  constexpr std::size_t most_rows = 12;
  Rows rows{{dim(word_for("games")), dim(tr("loss"))}};
  for (const auto& [first, last, loss] : trend_of(form.losses, most_rows)) {
    rows.push_back({std::to_string(first) + (last > first ? '-' + std::to_string(last) : ""),
                    decimal(loss, 2), loss_bar(console, loss, 2)});
  }
  console.say_wrapped(bold(tr("Trend of your loss ({}), oldest first",
                              tr("{}, {}", form.rules, level_of(form.level, form.guess_policy)))));
  console.say(aligned(rows, "rrl"));
  if (form.losses.size() >= 2) {
    const std::vector<TrendSegment> halves = trend_of(form.losses, 2);
    console.say_wrapped(
        tr("Your median loss went from {} in the first half of these games to {} in the second.",
           decimal(halves[0].median_loss, 2), decimal(halves[1].median_loss, 2)));
  }
  if (!form.exact)
    console.say_wrapped(tr("Some of these losses are estimates, which are not proved."));
}

void show_loss_by_turn(Console& console, const LossByTurn& losses) {
  constexpr std::size_t most_turns = 10;
  std::vector<double> means = losses.means();
  means.resize(std::min(means.size(), most_turns));
  double greatest = 0.01;
  for (const double loss : means) greatest = std::max(greatest, loss);
  Rows rows{{dim(tr("turn")), dim(tr("loss"))}};
  for (const double loss : means)
    rows.push_back(
        {std::to_string(rows.size()), decimal(loss, 3), loss_bar(console, loss, greatest)});
  console.say(aligned(rows, "rrl"));
}

void show_weak_points(Console& console, const PlayerRecord& form) {
  console.say_wrapped(bold(tr("Mean loss by turn")));
  show_loss_by_turn(console, form.loss_by_turn);
  if (const auto fault = form.commonest_fault()) {
    console.say_wrapped(tr_n("Your commonest fault is {2}: {1} of {0} costly move.",
                             "Your commonest fault is {2}: {1} of {0} costly moves.",
                             form.costly_moves, fault->second, habit_of(fault->first)));
  }
}

}  // namespace bulls::ui
