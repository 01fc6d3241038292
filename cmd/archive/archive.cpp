#include "cmd/activities/daily_game.hpp"
#include "cmd/activities/history.hpp"
#include "cmd/commands.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "core/store/store.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::optional<std::int64_t> stated_limit(cli::Arguments& arguments) {
  return arguments.number(flags::limit, 1, 1'000'000'000);
}

Outcome list_days(ui::Console& console, DailyKind kind, std::optional<std::int64_t> limit) {
  // Scripts have always had past days only.
  const std::int64_t last = daily_number_at(now()) - (console.for_people() ? 0 : 1);
  std::int64_t first = limit ? last - *limit + 1 : 1;
  if (!limit && console.for_people()) {
    // Four months fill a screen.
    const std::chrono::year_month_day date(day_of_number(last));
    first = number_of_day((date.year() / date.month() - std::chrono::months(3)) / 1);
  }
  first = std::max<std::int64_t>(first, 1);
  const DailyGames games = open_store(Store::Access::read).dailies(kind);
  if (console.for_people()) {
    ui::show_calendar(console, games, first, last, now());
    console.print_wrapped(ui::tr(
        "Play one with '{}', or today's with '{}'. --limit N shows the latest N days.",
        ui::command_for(kind, "bulls archive play DATE"), ui::command_for(kind, "bulls daily")));
    return Outcome::done;
  }
  ui::RecordList list(console, records::day);
  for (std::int64_t number = last; number >= first; --number) {
    const auto found = games.find(number);
    list.add(daily_record(number, found == games.end() ? nullptr : &found->second));
  }
  return Outcome::done;
}

std::int64_t random_unplayed_number(DailyKind kind, std::int64_t today) {
  const DailyGames games = open_store(Store::Access::read).dailies(kind);
  std::vector<std::int64_t> unplayed;
  for (std::int64_t number = 1; number < today; ++number)
    if (!games.contains(number)) unplayed.push_back(number);
  if (unplayed.empty())
    throw bad_input(msg("no past number is left unplayed; 'bulls play' hides a new secret"));
  return unplayed[SplitMix64(random_bits()).modulo(unplayed.size())];
}

// A drill asks for a good move, not for the secret, so to a person it is not lost by a miss.
std::string_view state_shown(const ui::Console& console, const Game& game) {
  if (console.for_people() && game.traits().is_graded_at_end && game.is_over())
    return game.has_own_moves() ? translatable("done") : translatable("skipped");
  return name_in(state_names, game.state());
}

Outcome list_games(ui::Console& console, std::optional<std::int64_t> limit,
                   const GameFilter& filter) {
  ui::RecordList list(console, records::saved_game);
  std::int64_t listed = 0;
  open_store(Store::Access::read)
      .for_each_game(
          Store::Order::newest_first, filter.keeps_all() ? limit : std::nullopt,
          [&](const Game& game) {
            if (!filter.keeps(game) || listed == limit) return;
            ++listed;
            list.add({{"id", console.for_people() ? game.id.substr(0, 8) : game.id},
                      {"date", format_day(game.date())},
                      {"mode", ui::Word{game.traits().name}},
                      {"rules", console.for_people() ? ui::rules_in_words(game.rules())
                                                     : game.rules().name()},
                      {"state", ui::Word{state_shown(console, game)}},
                      {"guesses", game.turns.size()},
                      {"duel", ui::duel_value(game)}});
          },
          Store::Detail::outline);
  list.finish();
  if (listed == 0 && console.for_people())
    console.print_wrapped(filter.keeps_all()
                              ? ui::tr("There are no saved games yet; 'bulls play' starts one.")
                              : ui::tr("No saved game matches."));
  return Outcome::done;
}

}  // namespace

Task archive(cli::Arguments& arguments) {
  return [kind = stated_daily_kind(arguments), limit = stated_limit(arguments)](
             ui::Console& console) { return list_days(console, kind, limit); };
}

Task archive_play(cli::Arguments& arguments) {
  const Instant start = now();
  const std::int64_t today = daily_number_at(start);
  const std::string day = arguments.operands(1, 1)[0];
  const SessionOptions options = stated_session_options(arguments);
  const DailyKind kind = stated_daily_kind(arguments);
  if (fold(day) != "random" && fold(day) != "hasard")
    return PlayDaily{{parse_past_number(day, today), kind}, start, options};
  return [=](ui::Console& console) {
    const Daily daily{random_unplayed_number(kind, today), kind};
    if (!console.for_people()) console.print_to_stderr(ui::translate(ui::title_of(daily)));
    return PlayDaily{daily, start, options}(console);
  };
}

Task archive_stats(cli::Arguments& arguments) {
  return [resources = stated_resources(arguments), filter = stated_filter(arguments),
          period = arguments.choice<Period>(flags::by)](ui::Console& console) {
    return show_history(console, resources, filter, period);
  };
}

Task archive_players(cli::Arguments& /*arguments*/) {
  return [](ui::Console& console) {
    const std::vector<Store::Player> players = open_store(Store::Access::read).players();
    ui::RecordList list(console, records::player);
    for (const auto& [name, games, dailies] : players) {
      if (name.empty() && games == 0) continue;
      const ui::Value unnamed = console.for_people() ? ui::Value(ui::tr("(default)")) : ui::Value();
      list.add({{"name", name.empty() ? unnamed : ui::Value(name)},
                {"games", games},
                {"streak", statistics_of(dailies, now()).streak}});
    }
    list.finish();
    if (console.for_people())
      console.print_wrapped(ui::tr("--player NAME gives a person games of their own."));
    return Outcome::done;
  };
}

Task archive_games(cli::Arguments& arguments) {
  return [limit = stated_limit(arguments), filter = stated_filter(arguments)](
             ui::Console& console) { return list_games(console, limit, filter); };
}

}  // namespace bulls
