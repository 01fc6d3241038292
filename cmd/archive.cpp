#include <atomic>
#include <unordered_map>

#include "cmd/commands.hpp"
#include "cmd/daily.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/calendar_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/game/exchange.hpp"
#include "core/reading/game_reader.hpp"
#include "core/store/store.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::optional<std::int64_t> stated_limit(cli::Arguments& arguments) {
  return arguments.number(flags::limit, 1, 1'000'000'000);
}

// A game that was written by hand has no id. One made from what the file says keeps a second
// import from adding it again; counting keeps two games that happen to be alike.
class DerivedIds {
 public:
  std::string next(const RecordedGame& game) {
    std::string text = game.rules.name() + ' ' + Notation(game.rules).format(game.turns);
    for (std::size_t i = 0; i < key_names.size(); ++i) {
      const auto key = static_cast<Key>(i);
      if (game.properties.has(key))
        text.append(" ").append(key_names[i]).append(fold(game.properties[key].value));
    }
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

void import_file(GameReader& reader, const LineReader& lines, const Store::Offer& offer,
                 ImportCounts& counts) {
  const Instant import_time = now();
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
  return unplayed[random_bits() % unplayed.size()];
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
                  {"state", ui::Word{name_in(state_names, game.state())}},
                  {"guesses", game.turns.size()}});
      });
  list.finish();
  if (!any && console.for_people())
    console.say_wrapped(ui::tr("There are no saved games yet; 'bulls play' starts one."));
  return Outcome::done;
}

Outcome export_games(ui::Console& console, const std::vector<std::string>& ids) {
  const Store store(data_folder(), Store::Access::read);
  bool any = false;
  const auto write = [&](const Game& game) {
    if (!game.is_over()) return;
    any = true;
    const std::string text = export_game(game);
    console.format() == ui::Format::json
        ? ui::print_json(console, {{"id", game.id}, {"text", text}})
        : console.write(text);
  };
  std::vector<Game> chosen;
  chosen.reserve(ids.size());
  for (const std::string_view id : ids) {
    chosen.push_back(store.find_finished(id));
  }
  for (const Game& game : chosen) write(game);
  if (chosen.empty()) store.for_each_game(Store::Order::oldest_first, std::nullopt, write);
  if (!any) console.warn(msg("there is no finished game to export"));
  return Outcome::done;
}

Outcome import_games(ui::Console& console, const std::vector<std::string>& paths,
                     const ReadOptions& reading) {
  ImportCounts counts;
  {
    const ui::Progress progress(console, [&] {
      return ui::tr_n("Read {} game", "Read {} games", counts.added + counts.known);
    });
    Store(data_folder(), Store::Access::write).import([&](const Store::Offer& offer) {
      for (const std::string_view path : paths) {
        LineReader lines = open_operand(path);
        GameReader reader(lines, reading, warnings_to(console));
        import_file(reader, lines, offer, counts);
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

Task archive_export(cli::Arguments& arguments) {
  return [ids = arguments.operands(0, cli::Arguments::any_number)](ui::Console& console) {
    return export_games(console, ids);
  };
}

Task archive_import(cli::Arguments& arguments) {
  return [paths = arguments.operands(1, cli::Arguments::any_number),
          reading = stated_reading(arguments)](ui::Console& console) {
    return import_games(console, paths, reading);
  };
}

}  // namespace bulls
