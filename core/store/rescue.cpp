// The part of the store that reads a damaged file, and replaces it.

#include <SQLiteCpp/Column.h>
#include <sys/stat.h>
#include <algorithm>
#include <utility>

#include "core/rules/named_rules.hpp"
#include "core/rules/word_list.hpp"
#include "core/store/database.hpp"
#include "core/store/database_file.hpp"
#include "core/store/game_row.hpp"
#include "core/store/salvage.hpp"
#include "core/store/store.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

// A row of `games` starts with a null, which stands for its row id, and a text of 32 bytes.
constexpr std::string_view game_signature("\x00\x4D", 2);

std::int64_t revision_of(const SalvagedRecord& game) {
  return number_at(game.values, 2).value_or(0);
}

// Works out how many games a damaged file held, from the parts of it that are whole.
class Census {
 public:
  explicit Census(const Pages& pages) : pages_(pages) {}

  // False if the record is no row of SQLite's schema table.
  bool take_schema_row(const SalvagedRecord& record) {
    const std::string_view type = text_at(record.values, 0);
    const std::optional<std::int64_t> root = number_at(record.values, 3);
    if (!record.row_id || !root || (type != "table" && type != "index")) return false;
    roots_[std::string(text_at(record.values, 1))] = static_cast<std::uint64_t>(*root);
    return true;
  }

  // `found` games are known to have been there.
  [[nodiscard]] std::optional<std::size_t> games_stored(std::size_t found) const {
    std::set<std::size_t> counts;
    for (const char* index : {id_index, "games_by_start", "games_by_activity"})
      if (const std::optional<std::size_t> count = entries_of(index, false); count >= found)
        counts.insert(count.value_or(0));
    if (counts.size() == 1) return *counts.begin();
    // Until a game is deleted, games are numbered from 1 without a gap.
    const bool has_no_gaps = roots_.contains("deleted_games")
                                 ? entries_of("deleted_games", true) == 0U
                                 : roots_.size() == pages_.count_entries(1, true);
    const std::int64_t last = pages_.last_row_id(roots_.at("games")).value_or(-1);
    return has_no_gaps && std::cmp_greater_equal(last, found)
               ? std::optional(static_cast<std::size_t>(last))
               : std::nullopt;
  }

 private:
  static constexpr const char* id_index = "sqlite_autoindex_games_1";

  [[nodiscard]] std::optional<std::size_t> entries_of(const char* name, bool has_row_ids) const {
    const auto root = roots_.find(name);
    return root == roots_.end() ? std::nullopt : pages_.count_entries(root->second, has_row_ids);
  }

  const Pages& pages_;
  // These two were made first, so their place is known even if the schema is lost.
  std::map<std::string, std::uint64_t> roots_{{"games", 2}, {id_index, 3}};
};

// Puts each record that was found into the table that recognises it.
class Restorer {
 public:
  Restorer(Database& database, WordLists& lists, const ListResolver& find_list)
      : database_(database), lists_(lists), find_list_(find_list) {
    for (const Table& table : tables())
      database.for_each_row(
          "SELECT name FROM pragma_table_info(?)",
          [&](SQLite::Statement& row) {
            columns_[table.name].push_back(row.getColumn(0).getString());
          },
          std::string(table.name));
  }

  void add(SalvagedRecord record) {
    const auto table = std::ranges::find_if(tables(), [&](const Table& each) {
      return each.has_row_ids == record.row_id.has_value() &&
             record.values.size() <= columns_[each.name].size() && each.recognises(record.values);
    });
    if (table == tables().end()) return;
    if (table->name == "games") return hold_game(std::move(record));
    if (record.row_id) record.values[0] = *record.row_id;
    insert(table->name, record.values);
  }

  // Numbers them anew in their old order, with no gap.
  Store::Rescue add_games() {
    std::vector<SalvagedRecord*> in_order;
    in_order.reserve(games_.size());
    for (auto& [id, game] : games_) in_order.push_back(&game);
    std::ranges::stable_sort(in_order, {}, &SalvagedRecord::row_id);
    SQLite::Statement added = database_.prepare(select_games("WHERE seq = ?", "games"));
    // An insertion clears the checksum, so the one that was found is put back.
    SQLite::Statement put_back = database_.prepare("UPDATE games SET checksum = ? WHERE seq = ?");
    const std::size_t checksum_place = place_of("checksum");
    std::int64_t seq = 1;
    for (SalvagedRecord* game : in_order) {
      seek_list_of(*game);
      game->values[0] = seq;
      insert("games", game->values);
      bind_value(put_back, 1,
                 checksum_place < game->values.size() ? game->values[checksum_place] : SqlValue());
      put_back.bind(2, seq);
      put_back.exec();
      put_back.reset();
      added.bind(1, seq);
      const bool is_readable =
          added.executeStep() && read_game(added, stored_lists(database_, lists_));
      added.reset();
      if (is_readable) {
        ++seq;
      } else {
        database_.run("DELETE FROM games WHERE seq = ?", seq);
      }
    }
    database_.run(update_checksums("checksum ISNULL"));
    return {.store = nullptr,
            .is_damaged = true,
            .games = static_cast<std::size_t>(seq - 1),
            .missing_lists = missing_lists_};
  }

 private:
  std::size_t place_of(std::string_view game_column) {
    const std::vector<std::string>& names = columns_["games"];
    return static_cast<std::size_t>(std::ranges::find(names, game_column) - names.begin());
  }

  // The row of a word game only names its list, and cannot be read without it.
  void seek_list_of(const SalvagedRecord& game) {
    const std::string_view rules = text_at(game.values, place_of("rules"));
    const std::string name(rules.substr(0, rules.find('/')));
    if (name.find('@') == std::string::npos || !lists_sought_.insert(name).second ||
        database_.text("SELECT 1 FROM word_lists WHERE name = ?", name))
      return;
    try {
      insert_word_list(database_, parse_rules(name, find_list_));
    } catch (const Error& error) {
      if (error.failure() != Failure::bad_input) throw;
      missing_lists_.insert(name);
    }
  }

  // A page that was freed may hold an earlier revision of the same game.
  void hold_game(SalvagedRecord game) {
    SalvagedRecord& held = games_[std::string(text_at(game.values, 1))];
    if (held.values.empty() || revision_of(held) < revision_of(game)) held = std::move(game);
  }

  void insert(std::string_view table, std::span<const SqlValue> values) {
    auto known = insertions_.find({table, values.size()});
    if (known == insertions_.end()) {
      std::string names = columns_[table][0];
      std::string places = "?";
      for (std::size_t i = 1; i < values.size(); ++i) {
        names += ", " + columns_[table][i];
        places += ", ?";
      }
      const std::string sql =
          formatted("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, names, places);
      known = insertions_.emplace(std::pair(table, values.size()), database_.prepare(sql)).first;
    }
    SQLite::Statement& statement = known->second;
    int index = 0;
    for (const SqlValue& value : values) bind_value(statement, ++index, value);
    statement.exec();
    statement.reset();
  }

  Database& database_;
  WordLists& lists_;
  const ListResolver& find_list_;
  std::set<std::string> lists_sought_;
  std::set<std::string> missing_lists_;
  std::map<std::string_view, std::vector<std::string>> columns_;  // By table.
  // By table and number of columns.
  std::map<std::pair<std::string_view, std::size_t>, SQLite::Statement> insertions_;
  std::map<std::string, SalvagedRecord> games_;  // By id.
};

// Fills an empty database from the pages of a damaged one. `find_list` is asked for each word list
// that the pages no longer hold. The result has the figures of the rescue, and no store yet.
Store::Rescue restore_from(const Pages& pages, Database& database, WordLists& lists,
                           const ListResolver& find_list) {
  Census census(pages);
  Store::Rescue restored;
  database.in_transaction([&] {
    Restorer restorer(database, lists, find_list);
    pages.for_each_record(game_signature, [&](SalvagedRecord record) {
      if (!census.take_schema_row(record)) restorer.add(std::move(record));
    });
    restored = restorer.add_games();
  });
  const std::optional<std::size_t> stored = census.games_stored(restored.games);
  restored.lost = stored ? std::optional(*stored - restored.games) : std::nullopt;
  return restored;
}

namespace fs = std::filesystem;

// The games are left out, since they are checked by reading them.
bool has_sound_rows(const Database& database) {
  bool is_sound = true;
  for (const Table& table : tables()) {
    if (table.name == "games") continue;
    database.for_each_row("SELECT * FROM " + std::string(table.name), [&](SQLite::Statement& row) {
      is_sound &= table.recognises(values_of(row));
    });
  }
  return is_sound;
}

// Changes when a file is made, is first written to, or is replaced.
std::optional<std::pair<ino_t, bool>> identity_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return std::nullopt;
  return std::pair(status.st_ino, is_empty_database(file));
}

}  // namespace

Store::Rescue Store::salvage(const fs::path& file, WordLists& lists,
                             const ListResolver& find_list) {
  auto database = std::make_unique<Database>(file);
  const std::string bytes = readable_bytes_of(file);
  const std::string log = readable_bytes_of(file.string() + "-wal");
  Rescue found = restore_from(Pages(bytes, log), *database, lists, find_list);
  found.store = std::unique_ptr<Store>(new Store(std::move(database), lists));
  return found;
}

std::optional<Store::Rescue> Store::if_sound(const fs::path& folder, WordLists& lists,
                                             const PersonName& player) try {
  if (is_empty_database(database_file(folder))) return std::nullopt;
  Rescue sound{std::make_unique<Store>(folder, Access::read, lists, player)};
  const Database& database = *sound.store->database_;
  database.require_intact();
  if (!has_sound_rows(database)) return std::nullopt;
  const auto read = [&](SQLite::Statement& row) {
    saved_game_in(row, database, lists);
    ++sound.games;
  };
  sound.store->for_each_game_row("games", "", read, [] {});
  return sound;
} catch (const Damage&) {
  return std::nullopt;
}

Store::Rescue Store::rescue(const fs::path& folder, Remedy remedy, WordLists& lists,
                            const ListResolver& find_list, const PersonName& player) {
  const fs::path file = database_file(folder);
  while (true) {
    const auto identity = identity_of(file);
    if (std::optional<Rescue> sound = if_sound(folder, lists, player)) {
      if (remedy == Remedy::repair) {
        const FolderLock lock(file, FolderLock::Kind::shared);
        remove_drafts(file);
      }
      return std::move(*sound);
    }
    const FolderLock lock(file, FolderLock::Kind::exclusive);
    // Another process may have repaired it meanwhile.
    if (identity_of(file) != identity) continue;
    Rescue found = salvage(file, lists, find_list);
    found.store->select_player(player);
    const Database& copy = *found.store->database_;
    if (remedy == Remedy::repair)
      found.moved_to = replace_database(file, [&](const fs::path& draft) { copy.copy_to(draft); });
    return found;
  }
}

}  // namespace bulls
