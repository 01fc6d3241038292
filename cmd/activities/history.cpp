// `archive stats`, and the trends that it shares with `analyze --all`.
#include "cmd/activities/history.hpp"

#include "cmd/activities/grading.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "cmd/views/analysis_view.hpp"
#include "cmd/views/history_view.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// The earliest period comes first.
std::vector<PlayerRecord> saved_records(ui::Console& console, const Resources& resources,
                                        const GameFilter& filter, std::optional<Period> period,
                                        std::optional<double> seconds = std::nullopt,
                                        bool as_hard = false) {
  Store store = open_store(Store::Access::read);
  std::vector<Game> games = finished_games(store);
  std::erase_if(games, [&](const Game& game) { return !filter.keeps(game); });
  Grading grading(console, store, resources, seconds);
  for (Game& game : games)
    if (as_hard) game.terms.guess_policy = GuessPolicy::candidates;
  grading.grade(games, PlayerHistory::grades);
  PlayerHistory history(grading.cache());
  for (const Game& game : games)
    history.add(game, period ? format_period(game.date(), *period) : "");
  return history.forms();
}

ui::Record record_of_form(const ui::Console& console, const PlayerRecord& form) {
  const auto fault = form.commonest_fault();
  return {{"rules", form.rules},
          ui::level_field(console, form.level, form.guess_policy),
          {"games", form.games},
          {"won", form.wins.games()},
          {"mean", ui::Rounded{form.wins.mean()}},
          {"loss", ui::Rounded{form.loss.value()}},
          {"hinted", form.hinted},
          {"exact", form.exact},
          ui::guess_policy_field(form.guess_policy),
          {"loss_by_turn", ui::Value::list_of(form.loss_by_turn.means())},
          {"fault", fault ? ui::Value(name_in(move_fault_names, fault->first)) : ui::Value()}};
}

ui::Value win_rate(const Statistics& statistics, bool for_people) {
  if (statistics.played == 0) return {};
  const double rate =
      static_cast<double>(statistics.wins.games()) / static_cast<double>(statistics.played);
  return for_people ? ui::Value(ui::tr("{}%", ui::decimal(100 * rate, 0))) : ui::Value(rate);
}

}  // namespace

Outcome show_daily_statistics(ui::Console& console) {
  const std::int64_t today = number_of_day(day_of(now()));
  const Statistics statistics = statistics_of(open_store(Store::Access::read).dailies(), today);
  const bool for_people = console.for_people();
  ui::print_pairs(console, {{"played", statistics.played},
                            {"won", statistics.wins.games()},
                            {"streak", statistics.streak},
                            {"best_streak", statistics.best_streak},
                            {"mean_guesses", ui::Rounded{statistics.wins.mean()}},
                            {"distribution", statistics.wins},
                            {"win_rate", win_rate(statistics, for_people)},
                            {"win_streak", statistics.win_streak},
                            {"hinted", statistics.hinted}});
  if (for_people && statistics.played == 0)
    console.say_wrapped(ui::tr("No daily game has counted yet; 'bulls daily' plays today's."));
  return Outcome::done;
}

Outcome show_history(ui::Console& console, const Resources& resources, const GameFilter& filter,
                     std::optional<Period> period) {
  const std::vector<PlayerRecord> forms = saved_records(console, resources, filter, period);
  if (console.for_people()) {
    if (forms.empty())
      console.say_wrapped(filter.keeps_all()
                              ? ui::tr("There are no finished games yet; 'bulls play' starts one.")
                              : ui::tr("No saved game matches."));
    for (const PlayerRecord& form : forms) {
      if (form.losses.empty() || period) continue;
      ui::show_trend(console, form);
      console.say("");
      ui::show_weak_points(console, form);
      console.say("");
    }
  }
  // Last, so that it stays on the screen.
  ui::RecordList list(console, records::player_record, period ? "period" : "");
  for (const PlayerRecord& form : forms) {
    ui::Record record = record_of_form(console, form);
    if (period) record.push_back({"period", form.period});
    list.add(record);
  }
  list.finish();
  if (console.for_people() && !forms.empty())
    console.say_wrapped(
        ui::tr("Loss is the guesses that a game threw away, over those won without help."));
  return Outcome::done;
}

bool show_trends(ui::Console& console, const Resources& resources, std::optional<double> seconds,
                 bool as_hard, const GameFilter& filter) {
  const std::vector<PlayerRecord> forms =
      saved_records(console, resources, filter, std::nullopt, seconds, as_hard);
  if (forms.empty()) return false;
  for (const PlayerRecord& form : forms) {
    if (form.losses.empty()) continue;
    ui::show_trend(console, form);
    console.say("");
  }
  console.say_wrapped(
      ui::tr("A trend has only games won without help. 'bulls analyze --game ID' shows one game, "
             "and 'bulls archive games' lists them."));
  return true;
}

}  // namespace bulls
