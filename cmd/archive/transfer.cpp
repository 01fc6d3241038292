// The verbs of `archive` that move saved games in and out: export and import.

#include <algorithm>
#include <unordered_map>

#include "cmd/commands.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/import_export.hpp"
#include "core/importer/importer.hpp"
#include "core/store/store.hpp"
#include "core/store/text_backup.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// A game that was written by hand has no id. One made from what the file says keeps a second
// import from adding it again; counting keeps two games that happen to be alike.
class DerivedIds {
 public:
  std::string next(const RecordedGame& game, const Game& read) {
    std::string text = game.rules().full_name() + ' ' + Notation(game.rules()).format(game.turns);
    for (std::size_t i = 0; i < key_names.size(); ++i) {
      const auto key = static_cast<FileKey>(i);
      if (game.properties.has(key))
        text.append(" ").append(key_names[i]).append(meaning_of(key, game, read));
    }
    const std::uint64_t digest = checksum(text);
    return game_id(digest, checksum(text, ++times_seen_[digest]));
  }

 private:
  // A spreadsheet that writes a date or a name in another way has not made another game.
  static std::string meaning_of(FileKey key, const RecordedGame& game, const Game& read) {
    const std::string_view text = game.properties[key].value;
    if (key == FileKey::player) return PersonName(read.owner).key();
    if (key != FileKey::date || has_form_of_day(text)) return fold(text);
    return read.started == day_of(read.started) ? format_day(day_of(read.started))
                                                : format_instant(read.started);
  }

  std::unordered_map<std::uint64_t, std::uint64_t> times_seen_;
};

void import_file(LineReader& lines, const ReadOptions& reading, bool is_backup, Import& merger) {
  const Instant import_time = now();
  DerivedIds derived_ids;
  import_games(lines, reading, [&](const RecordedGame& recorded) {
    Game game = import_game(recorded, lines, import_time);
    if (game.id.empty()) game.id = derived_ids.next(recorded, game);
    if (merger.offer(game, is_backup) == Merged::conflict) {
      throw bad_input(
          msg("a different game already has the id {}; to keep both, take out that line", game.id))
          .at(lines.place(recorded.first_line));
    }
  });
}

// Under --json each object is a game, so the comments of a backup join the text of the last.
class GameFileWriter {
 public:
  explicit GameFileWriter(ui::Console& console) : console_(console) {}

  void start_backup(bool has_all_players) {
    first_line_ = backup_heading(has_all_players);
    seal_.emplace().add(first_line_);
  }

  void add(const Game& game) {
    if (id_) flush("");
    id_ = game.id;
    append(export_game(game));
  }

  void append(const std::string& text) {
    if (seal_) seal_->add(text);
    text_ += text;
  }

  void finish() {
    if (id_ || seal_) flush(seal_ ? seal_->last_line() : "");
  }

 private:
  void flush(const std::string& last_line) {
    if (console_.format() == ui::Format::json) {
      ui::Record record{{"id", id_}, {"text", text_}};
      if (!first_line_.empty()) record.push_back({"first_line", first_line_});
      if (!last_line.empty()) record.push_back({"last_line", last_line});
      ui::print_json(console_, record);
    } else {
      console_.write(first_line_ + text_ + last_line);
    }
    first_line_.clear();
    text_.clear();
  }

  ui::Console& console_;
  std::optional<BackupSeal> seal_;  // Of a backup.
  std::string first_line_;
  std::optional<std::string> id_;
  std::string text_;
};

void export_game_files(ui::Console& console, const Store& store,
                       const std::vector<std::string>& ids, const GameFilter& filter) {
  GameFileWriter writer(console);
  const auto add = [&](const Game& game) {
    if (game.is_over() && filter.keeps(game)) writer.add(game);
  };
  if (!ids.empty()) {
    std::vector<Game> chosen;
    chosen.reserve(ids.size());
    for (const std::string_view id : ids) chosen.push_back(store.find_finished(id));
    std::ranges::for_each(chosen, add);
  } else if (!filter.keeps_all()) {
    store.for_each_game(Store::Order::oldest_first, std::nullopt, add);
  } else {
    writer.start_backup(store.player().empty());
    std::string rest;
    store.back_up([&](std::string_view text) { rest += text; }, add);
    writer.append(backup_as_comments(rest));
  }
  writer.finish();
}

Outcome export_games(ui::Console& console, const std::vector<std::string>& ids, bool everything,
                     const GameFilter& filter) {
  const Store::Rescue found = Store::rescue(data_folder(), Store::Remedy::read_only, word_lists(),
                                            ListFinder().without_store(), current_player());
  if (everything) {
    found.store->back_up([&](auto text) { console.write(text); });
  } else {
    export_game_files(console, *found.store, ids, filter);
  }
  if (!found.is_damaged) return Outcome::done;
  const std::size_t lost = found.lost.value_or(0);
  console.flush();
  const Message extent =
      !found.lost ? (found.games == 0 ? msg("no trace of a game is left")
                                      : msg("the number of games lost is unknown"))
      : lost == 0 ? msg("no game is known to be lost")
                  : msg_n("{} game could not be read", "{} games could not be read", lost);
  const Message uncounted =
      msg("{}, and results, challenges made or settings may be missing", extent);
  throw Error(Failure::system, msg("the saved games are damaged ({}); 'bulls archive repair' "
                                   "builds a new store from all that can be read",
                                   ids.empty() ? uncounted : extent));
}

void report_import(ui::Console& console, const Import::Counts& counts) {
  if (console.for_people()) {
    const bool has_others = counts.results + counts.challenges + counts.settings > 0;
    if (counts.games > 0 || (!has_others && counts.known_games == 0))
      console.print(ui::tr_n("Imported {} game.", "Imported {} games.", counts.games));
    if (counts.known_games > 0)
      console.print(
          ui::tr_n("{} game was already here.", "{} games were already here.", counts.known_games));
  } else {
    ui::print_record(console, records::import_counts,
                     {{"imported", counts.games},
                      {"skipped", counts.known_games},
                      {"results", counts.results},
                      {"challenges", counts.challenges},
                      {"settings", counts.settings}});
  }
  if (console.format() == ui::Format::json) return;
  const auto tell = [&](std::size_t count, const std::string& sentence) {
    if (count > 0)
      console.for_people() ? console.print(sentence) : console.print_to_stderr(sentence);
  };
  tell(counts.results, ui::tr_n("Imported {} result.", "Imported {} results.", counts.results));
  tell(counts.challenges, ui::tr_n("Imported {} challenge that you made.",
                                   "Imported {} challenges that you made.", counts.challenges));
  tell(counts.settings, ui::tr_n("Imported {} setting.", "Imported {} settings.", counts.settings));
}

struct Source {
  std::string name;
  ExportPart text;
  ExportOutline outline;
};

std::vector<Source> read_sources(const std::vector<std::string>& paths) {
  std::vector<Source> sources;
  for (const std::string_view path : paths) {
    LineReader lines = open_operand(path);
    if (lines.peek(1).empty())
      throw bad_input(
          msg("{} is empty, so the export that wrote it failed or had no game", lines.name()));
    for (ExportPart& part : split_export(lines)) {
      LineReader records(bytes_of(part.full_export), lines.name());
      ExportOutline outline = read_outline(records, word_lists());
      outline.has_all_players |= part.has_all_players;
      sources.push_back({lines.name(), std::move(part), std::move(outline)});
    }
  }
  return sources;
}

Outcome import_files(ui::Console& console, const std::vector<std::string>& paths,
                     ReadOptions reading, const ListFinder& finder) {
  // All is read before the store is locked, so that a slow pipe holds up no game beside it.
  const std::vector<Source> sources = read_sources(paths);
  Import::Counts counts;
  {
    const ui::Progress progress(console, [] { return ui::tr("Importing"); });
    Store store = open_store(Store::Access::write);
    reading.resolver = finder.using_store(store);
    store.import([&](Import& merger) {
      for (const auto& [name, text, outline] : sources) {
        merger.start_file(outline);
        LineReader games(bytes_of(text.game_files), name);
        if (!text.game_files.empty()) import_file(games, reading, text.is_backup, merger);
        LineReader rest(bytes_of(text.full_export), name);
        merger.restore(rest);
        if (text.fault) throw Error(*text.fault);
      }
      counts = merger.counts();
    });
  }
  report_import(console, counts);
  const auto has_all_players = [](const Source& source) { return source.outline.has_all_players; };
  if (!current_player().empty() && std::ranges::any_of(sources, has_all_players))
    console.print_to_stderr(
        ui::tr("This backup is of all the players, so each got their own games back."));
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
  const GameFilter filter = stated_filter(arguments);
  if (!filter.keeps_all() && !ids.empty())
    throw bad_input(msg("choose games either by their ids, or by --since, --until and --mode"));
  return [=](ui::Console& console) { return export_games(console, ids, everything, filter); };
}

Task archive_import(cli::Arguments& arguments) {
  const ListFinder finder(arguments);
  return [finder, paths = arguments.operands(1, cli::Arguments::any_number),
          reading = stated_reading(arguments, finder)](ui::Console& console) {
    return import_files(console, paths, reading, finder);
  };
}

}  // namespace bulls
