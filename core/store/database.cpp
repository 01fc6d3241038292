#include "core/store/database.hpp"

#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <array>
#include <chrono>
#include <thread>

#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr int application_id = 0x42554C4C;  // "BULL"
constexpr std::chrono::milliseconds patience(30'000);

// Entry n takes the schema from version n to n + 1. Released entries never change.
constexpr std::array migrations{R"(
  CREATE TABLE games (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    activity INTEGER NOT NULL,
    mode TEXT NOT NULL,
    rules TEXT NOT NULL,
    tries INTEGER NOT NULL,
    level TEXT NOT NULL,
    secret TEXT NOT NULL,
    evil INTEGER NOT NULL,
    free_guesses INTEGER NOT NULL,
    daily INTEGER,
    challenge TEXT,
    started INTEGER NOT NULL,
    finished INTEGER,
    hints INTEGER NOT NULL,
    guesses TEXT NOT NULL,
    notebook TEXT NOT NULL,
    alphabet TEXT NOT NULL DEFAULT ''
  );
  CREATE INDEX games_by_start ON games (started);
  CREATE INDEX games_by_activity ON games (activity, finished);
  CREATE INDEX games_by_daily ON games (daily) WHERE daily IS NOT NULL;
  CREATE INDEX games_by_challenge ON games (challenge) WHERE challenge IS NOT NULL;
  CREATE TABLE challenges_made (code TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
)",
                                R"(
  ALTER TABLE games ADD COLUMN palette TEXT NOT NULL DEFAULT '';
)",
                                R"(
  ALTER TABLE games ADD COLUMN hard INTEGER NOT NULL DEFAULT 0;
)",
                                R"(
  ALTER TABLE games ADD COLUMN helped TEXT NOT NULL DEFAULT '';
)",
                                R"(
  ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE grades (game TEXT PRIMARY KEY, version TEXT NOT NULL, card TEXT NOT NULL) WITHOUT ROWID;
)"};

// Reads only.
std::size_t checked_version(SQLite::Database& database, const std::filesystem::path& file) {
  // One statement, so that another process cannot create the schema between the three.
  SQLite::Statement query(
      database,
      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
      " FROM pragma_user_version, pragma_application_id");
  query.executeStep();
  const auto version = static_cast<std::size_t>(query.getColumn(0).getUInt());
  if (version > migrations.size()) {
    throw storage_error(file, msg("it was written by a newer version of bulls"));
  }
  const bool is_new = version == 0 && query.getColumn(2).getInt() == 0;
  if (!is_new && query.getColumn(1).getInt() != application_id) {
    throw storage_error(file, msg("it belongs to another program"));
  }
  return version;
}

// A full check takes time in proportion to the file, so a large one is checked only as it is read.
void check_if_small(SQLite::Database& database, const std::filesystem::path& file) {
  constexpr int most_pages = 128;
  if (database.execAndGet("PRAGMA page_count").getInt() <= most_pages &&
      database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    throw storage_error(file, msg("it is damaged"));
  }
}

// The busy timeout does not cover this switch.
void use_write_ahead_log(SQLite::Database& database) {
  const auto give_up = std::chrono::steady_clock::now() + patience;
  while (true) {
    const int status = database.tryExec("PRAGMA journal_mode = WAL");
    if (status != SQLITE_BUSY || std::chrono::steady_clock::now() > give_up)
      return database.check(status);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

void migrate(SQLite::Database& database, const std::filesystem::path& file) {
  in_transaction(database, [&] {
    // Another process may have done it while this one waited for the lock.
    for (std::size_t version = checked_version(database, file); version < migrations.size();
         ++version) {
      database.exec(migrations[version]);
    }
    database.exec(formatted("PRAGMA user_version = {}; PRAGMA application_id = {}",
                            migrations.size(), application_id));
  });
}

}  // namespace

std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file) {
  std::error_code failure;
  std::filesystem::create_directories(file.parent_path(), failure);
  if (failure) throw storage_error(file, msg("its folder cannot be made ({})", failure.message()));
  auto database = std::make_unique<SQLite::Database>(file.string(),
                                                     SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                     static_cast<int>(patience.count()));
  const std::size_t version = checked_version(*database, file);
  check_if_small(*database, file);
  database->exec("PRAGMA synchronous = FULL");
  if (version < migrations.size()) {
    use_write_ahead_log(*database);
    migrate(*database, file);
  }
  return database;
}

std::unique_ptr<SQLite::Database> open_scratch_database() {
  auto database = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
  migrate(*database, {});
  return database;
}

void in_transaction(SQLite::Database& database, const std::function<void()>& work) {
  database.exec("BEGIN IMMEDIATE");
  try {
    work();
    database.exec("COMMIT");
  } catch (...) {
    database.tryExec("ROLLBACK");  // After some failures SQLite has already rolled back.
    throw;
  }
}

Error storage_error(const std::filesystem::path& file, const Message& cause) {
  return {Failure::system,
          msg("cannot use the saved games in {}: {}; 'bulls play --no-save' works without them",
              printable(file.string()), cause)};
}

Message cause_of(const SQLite::Exception& exception) {
  switch (exception.getErrorCode() & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return msg("it is damaged");
    case SQLITE_FULL:
      return msg("the disk is full");
    case SQLITE_IOERR:
      return msg("the disk is full or has failed");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
      return msg("it or its folder is read-only or cannot be opened");
    case SQLITE_BUSY:
      return msg("another program keeps it locked");
    default:
      return printable(exception.what());
  }
}

}  // namespace bulls
