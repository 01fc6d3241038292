// The part of the store that reads a damaged file, and replaces it.

#include <sys/stat.h>

#include "core/store/database.hpp"
#include "core/store/database_file.hpp"
#include "core/store/game_row.hpp"
#include "core/store/restorer.hpp"
#include "core/store/store.hpp"

namespace bulls {
namespace {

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
