#include "cmd/system/saved_games.hpp"

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "core/store/database_file.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

namespace {

PersonName chosen_player;

}  // namespace

const PersonName& current_player() {
  return chosen_player;
}

void set_current_player(PersonName name) {
  chosen_player = std::move(name);
}

WordLists& word_lists() {
  static WordLists lists;
  return lists;
}

void reserve_saved_games() try {
  reserve_for_reading(data_folder() / database_name);
} catch (const Error& error) {
  // With no data folder there is nothing to keep, and a command that needs one says so itself.
  if (error.failure() != Failure::system) throw;
}

Store open_store(Store::Access access) {
  const std::filesystem::path folder = data_folder();
  log_line("saved games: " + printable((folder / database_name).string()));
  Store store(folder, access, word_lists(), chosen_player);
  if (const std::optional<std::size_t> version = store.migrated_from(); version > 0)
    log_line(formatted("saved games: migrated from version {}", version.value_or(0)));
  return store;
}

}  // namespace bulls
