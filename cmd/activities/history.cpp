
#include "cmd/activities/history.hpp"

#include <algorithm>

#include "cmd/activities/game_messages.hpp"
#include "cmd/activities/grading.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/analysis/statistics.hpp"
#include "core/game/duel.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// The earliest period comes first.
std::vector<PlayerRecord> saved_records(ui::Console& console, const Resources& resources,
                                        const GameFilter& filter, std::optional<Period> period,
                                        std::optional<double> seconds = std::nullopt,
                                        std::optional<StatedPolicy> policy = std::nullopt) {
  Store store = open_store(Store::Access::read);
  std::vector<Game> games = finished_games(store);
  std::erase_if(games, [&](const Game& game) { return !filter.keeps(game); });
  Grading grading(console, store, resources, seconds);
  for (Game& game : games) game.terms = game.terms.with({.guess_policy = policy});
  grading.grade(games, PlayerHistory::grades);
  PlayerHistory history(grading.cache());
  for (const Game& game : games)
    history.add(game, period ? format_period(game.date(), *period) : "");
  return history.forms();
}

std::string rules_of(const ui::Console& console, const PlayerRecord& form) {
  return console.for_people() ? rules_and_list_in_words(parse_rules_name(form.rules)) : form.rules;
}

ui::Record record_of_form(const ui::Console& console, const PlayerRecord& form) {
  const auto fault = form.commonest_fault();
  return {{"rules", rules_of(console, form)},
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

// The scale is fixed, so that one large loss does not flatten the other bars.
ui::Text loss_bar(const ui::Console& console, double loss, double full) {
  return ui::bar(console.theme(), std::clamp(loss / full, 0.0, 1.0), console.width() / 2) +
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

void show_trend(ui::Console& console, const PlayerRecord& form) {
  constexpr std::size_t most_rows = 12;
  ui::Rows rows{{ui::dim(ui::word_for("games")), ui::dim(ui::tr("loss"))}};
  for (const auto& [first, last, loss] : trend_of(form.losses, most_rows)) {
    rows.push_back({std::to_string(first) + (last > first ? '-' + std::to_string(last) : ""),
                    ui::decimal(loss, 2), loss_bar(console, loss, 2)});
  }
  console.print_wrapped(
      ui::bold(ui::tr("Trend of your loss ({}), oldest first",
                      ui::tr("{}, {}", rules_of(console, form),
                             ui::level_and_rule_of(form.level, form.guess_policy)))));
  console.print(ui::aligned(rows, "rrl"));
  if (form.losses.size() >= 2) {
    const std::vector<TrendSegment> halves = trend_of(form.losses, 2);
    console.print_wrapped(ui::tr(
        "Your median loss went from {} in the first half of these games to {} in the second.",
        ui::decimal(halves[0].median_loss, 2), ui::decimal(halves[1].median_loss, 2)));
  }
  if (!form.exact)
    console.print_wrapped(ui::tr("Some of these losses are estimates, which are not proved."));
}

void show_weak_points(ui::Console& console, const PlayerRecord& form, double full_bar) {
  console.print_wrapped(ui::bold(ui::tr("Mean loss by turn")));
  show_loss_by_turn(console, form.loss_by_turn, full_bar);
  if (const auto fault = form.commonest_fault()) {
    console.print_wrapped(ui::tr_n("Your commonest fault is {2}: {1} of {0} costly move.",
                                   "Your commonest fault is {2}: {1} of {0} costly moves.",
                                   form.costly_moves, fault->second, habit_of(fault->first)));
  }
}

// Returns whether there is any.
bool show_duel_scores(ui::Console& console, const GameFilter& filter,
                      std::optional<Period> period) {
  std::map<std::pair<std::string, Opponent>, DuelScore> scores;
  for (const Game& game : open_store(Store::Access::read).finished_duels())
    if (filter.keeps(game))
      scores[{period ? format_period(game.date(), *period) : "", game.duel.value().opponent}].add(
          game.state());
  ui::RecordList list(console, records::duel_score, period ? "period" : "");
  for (const auto& [key, score] : scores) {
    ui::Record record{{"opponent", ui::Word{name_in(opponent_names, key.second)}},
                      {"won", score.won},
                      {"drawn", score.drawn},
                      {"lost", score.lost}};
    if (period) record.push_back({"period", key.first});
    list.add(record);
  }
  if (console.for_people() && !scores.empty())
    console.print(ui::bold(ui::tr("Duels, for the side that began")));
  list.finish();
  return !scores.empty();
}

}  // namespace

Outcome show_daily_statistics(ui::Console& console, DailyKind kind) {
  const Statistics statistics = statistics_of(open_store(Store::Access::read).dailies(kind), now());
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
    console.print_wrapped(ui::tr("No daily game has counted yet; '{}' plays today's.",
                                 ui::command_for(kind, "bulls daily")));
  return Outcome::done;
}

Outcome show_history(ui::Console& console, const Resources& resources, const GameFilter& filter,
                     std::optional<Period> period) {
  if (filter.mode == Mode::duel && !console.for_people()) {
    show_duel_scores(console, filter, period);
    return Outcome::done;
  }
  const std::vector<PlayerRecord> forms = saved_records(console, resources, filter, period);
  if (console.for_people()) {
    double full_bar = 0;
    for (const PlayerRecord& form : forms)
      full_bar = std::max(full_bar, form.loss_by_turn.greatest());
    for (const PlayerRecord& form : forms) {
      if (form.losses.empty() || period) continue;
      show_trend(console, form);
      console.print("");
      show_weak_points(console, form, full_bar);
      console.print("");
    }
    const bool has_duels = show_duel_scores(console, filter, period);
    if (has_duels && !forms.empty()) console.print("");
    if (!has_duels && forms.empty())
      console.print_wrapped(
          filter.keeps_all() ? ui::tr("There are no finished games yet; 'bulls play' starts one.")
                             : ui::tr("No saved game matches."));
  }
  // The table comes last, so that it stays on the screen.
  ui::RecordList list(console, records::player_record, period ? "period" : "");
  for (const PlayerRecord& form : forms) {
    ui::Record record = record_of_form(console, form);
    if (period) record.push_back({"period", form.period});
    list.add(record);
  }
  list.finish();
  if (console.for_people() && !forms.empty())
    console.print_wrapped(
        ui::tr("Loss is the guesses that a game threw away, over those won without help."));
  return Outcome::done;
}

bool show_trends(ui::Console& console, const Resources& resources, std::optional<double> seconds,
                 std::optional<StatedPolicy> policy, const GameFilter& filter) {
  const std::vector<PlayerRecord> forms =
      saved_records(console, resources, filter, std::nullopt, seconds, policy);
  if (forms.empty()) return false;
  for (const PlayerRecord& form : forms) {
    if (form.losses.empty()) continue;
    show_trend(console, form);
    console.print("");
  }
  console.print_wrapped(
      ui::tr("A trend has only games won without help. 'bulls analyze --game ID' shows one game, "
             "and 'bulls archive games' lists them."));
  return true;
}

void show_loss_by_turn(ui::Console& console, const LossByTurn& losses, double full_bar) {
  constexpr std::size_t most_turns = 10;
  std::vector<double> means = losses.means();
  means.resize(std::min(means.size(), most_turns));
  const double greatest = std::max(full_bar, 0.01);
  ui::Rows rows{{ui::dim(ui::tr("turn")), ui::dim(ui::tr("loss"))}};
  for (const double loss : means)
    rows.push_back(
        {std::to_string(rows.size()), ui::decimal(loss, 3), loss_bar(console, loss, greatest)});
  console.print(ui::aligned(rows, "rrl"));
}

}  // namespace bulls
