#include "core/store/database.hpp"

#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>

#include "core/store/schema.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr int application_id = 0x42554C4C;  // "BULL"
constexpr std::chrono::milliseconds patience(30'000);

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

// A full check takes time in proportion to the file, so a large one is checked only as it is read.
bool is_small_and_damaged(SQLite::Database& connection) {
  constexpr int most_pages = 128;
  return connection.execAndGet("PRAGMA page_count").getInt() <= most_pages &&
         connection.execAndGet("PRAGMA quick_check(1)").getString() != "ok";
}

}  // namespace

Database::Database(std::filesystem::path file, bool creates) : file_(std::move(file)) {
  std::error_code failure;
  static_cast<void>(std::filesystem::status(file_, failure));
  guarded([&] {
    if (creates || failure != std::errc::no_such_file_or_directory) return open();
    connection_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    migrate();
  });
}

void Database::open() {
  std::error_code failure;
  std::filesystem::create_directories(file_.parent_path(), failure);
  if (failure) throw fault(msg("its folder cannot be made ({})", failure.message()));

  connection_ = std::make_unique<SQLite::Database>(file_.string(),
                                                   SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                   static_cast<int>(patience.count()));
  const std::size_t version = checked_version();
  if (is_small_and_damaged(*connection_)) throw fault(msg("it is damaged"));
  connection_->exec("PRAGMA synchronous = FULL");
  if (version < migrations.size()) {
    use_write_ahead_log(*connection_);
    migrate();
  }
}

std::size_t Database::checked_version() const {
  // One statement, so that another process cannot create the schema between the three.
  SQLite::Statement query = prepare(
      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
      " FROM pragma_user_version, pragma_application_id");
  query.executeStep();
  const auto version = static_cast<std::size_t>(query.getColumn(0).getUInt());
  const bool is_new = version == 0 && query.getColumn(2).getInt() == 0;
  if (version > migrations.size()) throw fault(msg("it was written by a newer version of bulls"));
  if (!is_new && query.getColumn(1).getInt() != application_id)
    throw fault(msg("it belongs to another program"));
  return version;
}

void Database::migrate() {
  in_transaction([&] {
    // Another process may have done it while this one waited for the lock.
    for (std::size_t version = checked_version(); version < migrations.size(); ++version)
      connection_->exec(migrations[version]);
    connection_->exec(formatted("PRAGMA user_version = {}; PRAGMA application_id = {}",
                                migrations.size(), application_id));
  });
}

void Database::in_transaction(const std::function<void()>& work) {
  guarded([&] {
    connection_->exec("BEGIN IMMEDIATE");
    try {
      work();
      connection_->exec("COMMIT");
    } catch (...) {
      connection_->tryExec("ROLLBACK");  // After some failures SQLite has already rolled back.
      throw;
    }
  });
}

void Database::guarded(const std::function<void()>& work) const try {
  work();
} catch (const SQLite::Exception& exception) {
  throw fault(cause_of(exception));
}

Error Database::fault(const Message& cause) const {
  return {Failure::system,
          msg("cannot use the saved games in {}: {}; 'bulls play --no-save' works without them",
              printable(file_.string()), cause)};
}

}  // namespace bulls
