#include <atomic>
#include <unordered_map>

#include "cmd/commands.hpp"
#include "cmd/daily.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/calendar_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/game/files/exchange.hpp"
#include "core/game/files/game_reader.hpp"
#include "core/store/store.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::optional<std::int64_t> stated_limit(const Context& context) {
  return context.arguments.number(flags::limit, 1, 1'000'000'000);
}

// A game that was written by hand has no id. One made from what the file says keeps a second
// import from adding it again; counting keeps two games that happen to be alike.
class DerivedIds {
 public:
  std::string next(const RecordedGame& game) {
    std::string text = game.rules.name() + ' ' + Notation(game.rules).format(game.turns);
    for (const auto& [key, property] : game.properties)
      text.append(" ").append(key).append(property.value);
    const std::uint64_t digest = checksum(text);
    return game_id(digest, checksum(text, ++times_seen_[digest]));
  }

 private:
  std::unordered_map<std::uint64_t, std::uint64_t> times_seen_;
};

struct ImportCounts {
  std::atomic<std::size_t> added = 0;
  std::atomic<std::size_t> known = 0;
};

void import_file(const Context& context, LineReader& lines, const Store::Offer& offer,
                 ImportCounts& counts) {
  const Instant import_time = now();
  GameReader reader(lines, context.read_options());
  DerivedIds derived_ids;
  while (const std::optional<RecordedGame> recorded = reader.next()) {
    Game game = import_game(*recorded, lines, import_time);
    if (game.id.empty()) game.id = derived_ids.next(*recorded);
    const Store::Merge merge = offer(game);
    if (merge == Store::Merge::conflict) {
      throw bad_input(msg("a different game already has the id {}", game.id))
          .at(lines.place(recorded->first_line));
    }
    ++(merge == Store::Merge::added ? counts.added : counts.known);
  }
}

}  // namespace

Outcome archive(Context& context) {
  ui::Console& console = context.console;
  const std::optional<std::int64_t> limit = stated_limit(context);
  const std::int64_t yesterday = daily_number_at(now()) - 1;
  std::int64_t first = limit ? yesterday - *limit + 1 : 1;
  if (!limit && console.for_people()) {
    // Four months fill a screen.
    const std::chrono::year_month_day date(day_of_number(yesterday));
    first = number_of_day((date.year() / date.month() - std::chrono::months(3)) / 1);
  }
  first = std::max<std::int64_t>(first, 1);
  const DailyGames games = Store(data_folder(), Store::Access::read).dailies();
  if (console.for_people()) {
    ui::show_calendar(console, games, first, yesterday);
    console.say_wrapped(
        ui::tr("Play one with 'bulls archive play DATE', or today's with 'bulls daily'. --limit N "
               "shows the latest N days."));
    return Outcome::done;
  }
  ui::RecordList list(console, 4);
  for (std::int64_t number = yesterday; number >= first; --number) {
    const auto found = games.find(number);
    list.add(daily_record(number, found == games.end() ? nullptr : &found->second));
  }
  return Outcome::done;
}

Outcome archive_play(Context& context) {
  const Instant start = now();
  return play_daily_number(
      context, parse_past_number(context.arguments.operands(1, 1)[0], daily_number_at(start)),
      start);
}

Outcome archive_games(Context& context) {
  ui::Console& console = context.console;
  const std::optional<std::int64_t> limit = stated_limit(context);
  ui::RecordList list(console, 6);
  bool any = false;
  Store(data_folder(), Store::Access::read)
      .for_each_game(Store::Order::newest_first, limit, [&](const Game& game) {
        any = true;
        list.add({{"id", console.for_people() ? game.id.substr(0, 8) : game.id},
                  {"date", format_day(game.date())},
                  {"mode", ui::Word{name_in(mode_names, game.mode)}},
                  {"rules", game.rules().name()},
                  {"state", ui::Word{name_in(state_names, game.state())}},
                  {"guesses", game.turns.size()}});
      });
  list.finish();
  if (!any && console.for_people())
    console.say_wrapped(ui::tr("There are no saved games yet; 'bulls play' starts one."));
  return Outcome::done;
}

Outcome archive_export(Context& context) {
  const Store store(data_folder(), Store::Access::read);
  bool any = false;
  const auto write = [&](const Game& game) {
    if (!game.is_over()) return;
    any = true;
    const std::string text = export_game(game);
    context.console.format() == ui::Format::json
        ? ui::print_json(context.console, {{"id", game.id}, {"text", text}})
        : context.console.write(text);
  };
  std::vector<Game> chosen;
  for (const std::string_view id : context.arguments.operands(0, cli::Arguments::any_number)) {
    chosen.push_back(store.find_finished(id));
  }
  for (const Game& game : chosen) write(game);
  if (chosen.empty()) store.for_each_game(Store::Order::oldest_first, std::nullopt, write);
  if (!any) context.console.warn(msg("there is no finished game to export"));
  return Outcome::done;
}

Outcome archive_import(Context& context) {
  ui::Console& console = context.console;
  const std::vector<std::string_view> paths =
      context.arguments.operands(1, cli::Arguments::any_number);
  ImportCounts counts;
  {
    const ui::Progress progress(console, [&] {
      return ui::tr_n("Read {} game", "Read {} games", counts.added + counts.known);
    });
    Store(data_folder(), Store::Access::write).import([&](const Store::Offer& offer) {
      for (const std::string_view path : paths) {
        LineReader lines = open_operand(path);
        import_file(context, lines, offer, counts);
      }
    });
  }
  if (console.for_people()) {
    console.say(ui::tr_n("Imported {} game.", "Imported {} games.", counts.added.load()));
    if (counts.known > 0)
      console.say(ui::tr_n("{} game was already here.", "{} games were already here.",
                           counts.known.load()));
  } else {
    ui::print_record(console,
                     {{"imported", counts.added.load()}, {"skipped", counts.known.load()}});
  }
  return Outcome::done;
}

}  // namespace bulls
