// The verbs of `archive` that move saved games in and out: export, import and repair.

#include <atomic>
#include <unordered_map>

#include "cmd/commands.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/exchange.hpp"
#include "core/reading/game_reader.hpp"
#include "core/store/store.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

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

  void count(Merged merge) { ++(merge == Merged::added ? added : known); }
};

void import_file(GameReader& reader, const LineReader& lines, Import& merger,
                 ImportCounts& counts) {
  const Instant import_time = now();
  DerivedIds derived_ids;
  while (const std::optional<RecordedGame> recorded = reader.next()) {
    Game game = import_game(*recorded, lines, import_time);
    if (game.id.empty()) game.id = derived_ids.next(*recorded);
    const Merged merge = merger.offer(game);
    if (merge == Merged::conflict) {
      throw bad_input(msg("a different game already has the id {}", game.id))
          .at(lines.place(recorded->first_line));
    }
    counts.count(merge);
  }
}

// Returns how many games were damaged.
std::size_t export_finished(ui::Console& console, const Store& store,
                            const std::vector<std::string>& ids) {
  std::size_t finished = 0;
  std::size_t unfinished = 0;
  const auto write = [&](const Game& game) {
    ++(game.is_over() ? finished : unfinished);
    if (!game.is_over()) return;
    const std::string text = export_game(game);
    if (console.format() == ui::Format::json) {
      ui::print_json(console, {{"id", game.id}, {"text", text}});
    } else {
      console.write(text);
    }
  };
  std::vector<Game> chosen;
  chosen.reserve(ids.size());
  for (const std::string_view id : ids) chosen.push_back(store.find_finished(id));
  for (const Game& game : chosen) write(game);
  const std::size_t damaged = chosen.empty() ? store.for_each_readable_game(write) : 0;
  if (finished == 0) console.warn(msg("there is no finished game to export"));
  if (unfinished > 0) {
    console.warn(msg_n("{} unfinished game is left out; --all exports everything",
                       "{} unfinished games are left out; --all exports everything", unfinished));
  }
  return damaged;
}

Outcome export_games(ui::Console& console, const std::vector<std::string>& ids, bool everything) {
  const Store::Rescue found = Store::rescue(data_folder());
  const std::size_t lost =
      found.lost.value_or(0) + (everything
                                    ? found.store->back_up([&](auto text) { console.write(text); })
                                    : export_finished(console, *found.store, ids));
  if (!found.is_damaged && lost == 0) return Outcome::done;
  console.flush();
  const Message extent =
      !found.lost ? msg("no trace of a game is left")
      : lost == 0 ? msg("no game is known to be lost")
                  : msg_n("{} game could not be read", "{} games could not be read", lost);
  const Message uncounted =
      msg("{}, and results, challenges made or settings may be missing", extent);
  throw Error(Failure::system, msg("the saved games are damaged ({}); 'bulls archive repair' "
                                   "builds a new store from all that can be read",
                                   everything && found.is_damaged ? uncounted : extent));
}

Outcome import_games(ui::Console& console, const std::vector<std::string>& paths,
                     const ReadOptions& reading) {
  ImportCounts counts;
  {
    const ui::Progress progress(console, [&] {
      return ui::tr_n("Read {} game", "Read {} games", counts.added + counts.known);
    });
    Store(data_folder(), Store::Access::write).import([&](Import& merger) {
      for (const std::string_view path : paths) {
        LineReader lines = open_operand(path);
        if (lines.starts_with(full_export_opening)) {
          merger.restore(lines, [&](Merged merge) { counts.count(merge); });
          continue;
        }
        GameReader reader(lines, reading, warnings_to(console));
        import_file(reader, lines, merger, counts);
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

Outcome repair_store(ui::Console& console) {
  const Store::Repair repair = [&] {
    const ui::Progress progress(console, [] { return ui::tr("Checking the saved games"); });
    return Store::repair(data_folder());
  }();
  const std::optional<std::string> kept =
      repair.moved_to ? std::optional(printable(repair.moved_to->string())) : std::nullopt;
  if (!console.for_people()) {
    ui::print_record(console,
                     {{"games", repair.games}, {"lost", repair.lost}, {"damaged_file", kept}});
  } else if (!kept) {
    console.say_wrapped(ui::tr("The saved games are sound, and were left as they were."));
  } else {
    console.say_wrapped(ui::tr_n("Rescued {} game.", "Rescued {} games.", repair.games));
    if (!repair.lost) {
      console.say_wrapped(
          ui::tr("No trace of a game was left; importing an export brings them back."));
    } else if (*repair.lost > 0) {
      console.say_wrapped(ui::tr_n(
          "{} game could not be read; importing an export brings it back.",
          "{} games could not be read; importing an export brings them back.", *repair.lost));
    }
    console.say_wrapped(ui::tr("The damaged file is kept as {}", *kept));
  }
  if (kept) {
    // Unlike games they have no running number, so a gap does not show.
    console.warn(
        msg("any results, challenges made or settings in the damaged part are lost, and cannot be "
            "counted; importing a full export brings them back"));
  }
  return Outcome::done;
}

}  // namespace

Task archive_export(cli::Arguments& arguments) {
  const std::vector<std::string> ids = arguments.operands(0, cli::Arguments::any_number);
  const bool everything = arguments.has(flags::everything);
  for (const std::string& id : ids) {
    if (id.find_first_of("./") != std::string::npos)
      throw bad_input(
          msg("{} is not the id of a game; to write a file, put > before its name", quote(id)));
  }
  if (everything && !ids.empty()) throw bad_input(msg("give either --all or the ids of games"));
  return [=](ui::Console& console) { return export_games(console, ids, everything); };
}

Task archive_import(cli::Arguments& arguments) {
  return [paths = arguments.operands(1, cli::Arguments::any_number),
          reading = stated_reading(arguments)](ui::Console& console) {
    return import_games(console, paths, reading);
  };
}

Task archive_repair(cli::Arguments& /*arguments*/) {
  return repair_store;
}

}  // namespace bulls
