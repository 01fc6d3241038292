#include "cmd/commands.hpp"
#include "cmd/daily/daily.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/calendar_view.hpp"
#include "cmd/ui/language.hpp"
#include "core/store/store.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::optional<std::int64_t> stated_limit(cli::Arguments& arguments) {
  return arguments.number(flags::limit, 1, 1'000'000'000);
}

Outcome list_days(ui::Console& console, std::optional<std::int64_t> limit) {
  // Scripts have always had past days only.
  const std::int64_t last = daily_number_at(now()) - (console.for_people() ? 0 : 1);
  std::int64_t first = limit ? last - *limit + 1 : 1;
  if (!limit && console.for_people()) {
    // Four months fill a screen.
    const std::chrono::year_month_day date(day_of_number(last));
    first = number_of_day((date.year() / date.month() - std::chrono::months(3)) / 1);
  }
  first = std::max<std::int64_t>(first, 1);
  const DailyGames games = Store(data_folder(), Store::Access::read).dailies();
  if (console.for_people()) {
    ui::show_calendar(console, games, first, last, now());
    console.say_wrapped(
        ui::tr("Play one with 'bulls archive play DATE', or today's with 'bulls daily'. --limit N "
               "shows the latest N days."));
    return Outcome::done;
  }
  ui::RecordList list(console, 4);
  for (std::int64_t number = last; number >= first; --number) {
    const auto found = games.find(number);
    list.add(daily_record(number, found == games.end() ? nullptr : &found->second));
  }
  return Outcome::done;
}

std::int64_t random_unplayed_number(std::int64_t today) {
  const DailyGames games = Store(data_folder(), Store::Access::read).dailies();
  std::vector<std::int64_t> unplayed;
  for (std::int64_t number = 1; number < today; ++number)
    if (!games.contains(number)) unplayed.push_back(number);
  if (unplayed.empty())
    throw bad_input(msg("no past number is left unplayed; 'bulls play' hides a new secret"));
  return unplayed[SplitMix64(random_bits()).modulo(unplayed.size())];
}

// A drill asks for a good move, not for the secret, so to a person it is not lost by a miss.
std::string_view state_shown(const ui::Console& console, const Game& game) {
  if (console.for_people() && game.mode == Mode::drill && game.is_over())
    return game.has_own_moves() ? translatable("done") : translatable("skipped");
  return name_in(state_names, game.state());
}

Outcome list_games(ui::Console& console, std::optional<std::int64_t> limit) {
  ui::RecordList list(console, 6);
  bool any = false;
  Store(data_folder(), Store::Access::read)
      .for_each_game(Store::Order::newest_first, limit, [&](const Game& game) {
        any = true;
        list.add({{"id", console.for_people() ? game.id.substr(0, 8) : game.id},
                  {"date", format_day(game.date())},
                  {"mode", ui::Word{name_in(mode_names, game.mode)}},
                  {"rules", game.rules().name()},
                  {"state", ui::Word{state_shown(console, game)}},
                  {"guesses", game.turns.size()}});
      });
  list.finish();
  if (!any && console.for_people())
    console.say_wrapped(ui::tr("There are no saved games yet; 'bulls play' starts one."));
  return Outcome::done;
}

}  // namespace

Task archive(cli::Arguments& arguments) {
  return
      [limit = stated_limit(arguments)](ui::Console& console) { return list_days(console, limit); };
}

Task archive_play(cli::Arguments& arguments) {
  const Instant start = now();
  const std::int64_t today = daily_number_at(start);
  const std::string day = arguments.operands(1, 1)[0];
  const SessionOptions options(arguments);
  if (fold(day) != "random" && fold(day) != "hasard")
    return PlayDaily{parse_past_number(day, today), start, options};
  return [=](ui::Console& console) {
    const std::int64_t number = random_unplayed_number(today);
    if (!console.for_people())
      console.tell(ui::tr("Daily number {}, {}", number, format_day(day_of_number(number))));
    return PlayDaily{number, start, options}(console);
  };
}

Task archive_games(cli::Arguments& arguments) {
  return [limit = stated_limit(arguments)](ui::Console& console) {
    return list_games(console, limit);
  };
}

}  // namespace bulls
