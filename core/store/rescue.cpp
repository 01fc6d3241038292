// The part of the store that reads a damaged file, and replaces it.

#include <SQLiteCpp/Column.h>
#include <sys/stat.h>

#include <map>

#include "core/game/code_kinds.hpp"
#include "core/store/database.hpp"
#include "core/store/database_file.hpp"
#include "core/store/game_row.hpp"
#include "core/store/salvage.hpp"
#include "core/store/store.hpp"
#include "core/support/format.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

namespace fs = std::filesystem;

// A row of `games` starts with a null, which stands for its row id, and a text of 32 bytes.
constexpr std::string_view game_signature("\x00\x4D", 2);

// Puts each record that was found into the table that recognises it.
class RecordRestorer {
 public:
  explicit RecordRestorer(Database& database) : database_(database) {
    for (const Table& table : tables())
      database.for_each_row(
          "SELECT name FROM pragma_table_info(?)",
          [&](SQLite::Statement& row) {
            columns_[table.name].push_back(row.getColumn(0).getString());
          },
          std::string(table.name));
  }

  void add(SalvagedRecord record) {
    std::vector<SqlValue>& values = record.values;
    if (record.row_id && !values.empty()) values[0] = *record.row_id;
    // The index of ids still shows that a game was there, when its row is lost.
    if (!record.row_id && values.size() == 2 && is_game_id(text_at(values, 0)))
      return count_game(values[1]);
    for (const Table& table : tables()) {
      if (table.has_row_ids != record.row_id.has_value() ||
          values.size() > columns_[table.name].size() || !table.recognises(values))
        continue;
      if (table.name == "games") make_room_for_game(values);
      return insert(table, values);
    }
  }

  // Games are numbered without a gap, and the number of each deleted one is on record.
  [[nodiscard]] std::size_t games_ever_stored() const {
    const auto deleted = database_.text(
        "SELECT count(*) FROM deleted_games WHERE seq <= ? AND seq NOT IN (SELECT seq FROM games)",
        last_seq_);
    return static_cast<std::size_t>(last_seq_) -
           parse_number<std::size_t>(deleted.value_or("")).value_or(0);
  }

 private:
  void count_game(const SqlValue& number) {
    constexpr std::int64_t most_credible = 1 << 26;
    const auto* seq = std::get_if<std::int64_t>(&number);
    if (seq != nullptr && *seq < most_credible) last_seq_ = std::max(last_seq_, *seq);
  }

  // A page that was freed may hold an earlier revision of the same game.
  void make_room_for_game(std::span<const SqlValue> values) {
    count_game(values[0]);
    if (const auto* revision = values.size() > 2 ? std::get_if<std::int64_t>(&values[2]) : nullptr)
      database_.run("DELETE FROM games WHERE seq = ? AND revision < ?",
                    std::get<std::int64_t>(values[0]), *revision);
  }

  void insert(const Table& table, std::span<const SqlValue> values) {
    std::string names = columns_[table.name][0];
    std::string places = "?";
    for (std::size_t i = 1; i < values.size(); ++i) {
      names += ", " + columns_[table.name][i];
      places += ", ?";
    }
    SQLite::Statement statement = database_.prepare(
        formatted("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table.name, names, places));
    int index = 0;
    for (const SqlValue& value : values) bind_value(statement, ++index, value);
    statement.exec();
  }

  Database& database_;
  std::map<std::string_view, std::vector<std::string>> columns_;  // By table.
  std::int64_t last_seq_ = 0;
};

// Returns how many are left.
std::size_t drop_unreadable_games(Database& database, WordLists& lists) {
  std::vector<std::int64_t> unreadable;
  std::size_t readable = 0;
  database.for_each_row(formatted("SELECT *, {} FROM games", word_list_column),
                        [&](SQLite::Statement& row) {
                          if (read_game(row, lists)) {
                            ++readable;
                          } else {
                            unreadable.push_back(row.getColumn("seq").getInt64());
                          }
                        });
  for (const std::int64_t seq : unreadable) database.run("DELETE FROM games WHERE seq = ?", seq);
  return readable;
}

// Changes when a file is made, is first written to, or is replaced.
std::optional<std::pair<ino_t, bool>> identity_of(const fs::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return std::nullopt;
  return std::pair(status.st_ino, status.st_size == 0);
}

}  // namespace

Store::Rescue Store::salvage(const fs::path& file, WordLists& lists) {
  auto database = std::make_unique<Database>(file);
  const std::string bytes = readable_bytes_of(file);
  const std::string log = readable_bytes_of(file.string() + "-wal");
  RecordRestorer restorer(*database);
  std::size_t readable = 0;
  database->in_transaction([&] {
    Pages(bytes, log).for_each_record(game_signature, [&](SalvagedRecord record) {
      restorer.add(std::move(record));
    });
    readable = drop_unreadable_games(*database, lists);
  });
  const std::size_t stored = std::max(restorer.games_ever_stored(), readable);
  return {.store = std::unique_ptr<Store>(new Store(std::move(database), lists)),
          .is_damaged = true,
          .games = readable,
          .lost = stored > 0 ? std::optional(stored - readable) : std::nullopt};
}

std::size_t Store::require_sound() const {
  database_->require_intact();
  std::size_t games = 0;
  for_each_game_row(
      "games", "",
      [&](SQLite::Statement& row) {
        saved_game_in(row, *database_, lists_);
        ++games;
      },
      [] {});
  return games;
}

Store::Rescue Store::rescue(const fs::path& folder, Remedy remedy, WordLists& lists,
                            const std::string& player) {
  const fs::path file = database_file(folder);
  while (true) {
    const auto identity = identity_of(file);
    try {
      Rescue sound{std::make_unique<Store>(folder, Access::read, lists, player)};
      sound.games = sound.store->require_sound();
      const FolderLock lock(file, FolderLock::Kind::shared);
      if (remedy == Remedy::repair) remove_drafts(file);
      return sound;
    } catch (const Damage&) {
      const FolderLock lock(file, FolderLock::Kind::exclusive);
      // Another process may have repaired it meanwhile.
      if (identity_of(file) != identity) continue;
      Rescue found = salvage(file, lists);
      Database& copy = *found.store->database_;
      copy.set_player(player);
      if (remedy == Remedy::repair)
        found.moved_to =
            replace_database(file, [&](const fs::path& draft) { copy.copy_to(draft); });
      return found;
    }
  }
}

}  // namespace bulls
