#include "core/store/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <cerrno>

#include "core/store/schema.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr int application_id = 0x42554C4C;  // "BULL"

Message cause_of(const SQLite::Exception& exception) {
  switch (exception.getErrorCode() & 0xFF) {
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

struct Unwritable : Error {
  explicit Unwritable(const Error& error) : Error(error) {}
};

bool is_for_want_of_writing(const SQLite::Exception& exception) {
  const int code = exception.getErrorCode() & 0xFF;
  return code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_FULL ||
         code == SQLITE_IOERR || code == SQLITE_PERM;
}

// SQLite would take a relative path that starts with "file:" for a URI.
std::string name_for_sqlite(const std::filesystem::path& file) {
  return (file.is_absolute() ? file : "." / file).string();
}

// For the user alone, as the XDG specification asks.
std::error_code make_folders(const std::filesystem::path& folder) {
  std::error_code failure;
  if (folder.empty() || std::filesystem::is_directory(folder, failure)) return {};
  failure = make_folders(folder.parent_path());
  if (failure || mkdir(folder.c_str(), S_IRWXU) == 0 || errno == EEXIST) return failure;
  return {errno, std::generic_category()};
}

// Earlier versions kept a write-ahead log, whose files took the mode that the database had when
// they were made, and stayed.
void free_old_log(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code ignored;
  if ((std::filesystem::status(file, ignored).permissions() & perms::owner_write) == perms::none)
    return;
  for (const char* suffix : {"-wal", "-shm"}) {
    std::filesystem::permissions(file.string() + suffix, perms::owner_write,
                                 std::filesystem::perm_options::add, ignored);
  }
}

}  // namespace

Database::Database(std::filesystem::path file, bool creates) : file_(std::move(file)) {
  std::error_code failure;
  static_cast<void>(std::filesystem::status(file_, failure));
  guarded([&] {
    if (!creates && failure == std::errc::no_such_file_or_directory) return open_in_memory();
    try {
      guarded([&] { open(creates); });
    } catch (const Unwritable&) {
      if (creates) throw;
      open_copy();
    }
  });
}

Database::Database(std::filesystem::path file) : file_(std::move(file)) {
  guarded([&] { open_in_memory(); });
}

void Database::open_in_memory() {
  connection_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
  migrate();
}

void Database::open(bool creates) {
  if (const std::error_code failure = make_folders(file_.parent_path()))
    throw fault(msg("its folder cannot be made ({})", failure.message()));
  free_old_log(file_);
  connection_ = std::make_unique<SQLite::Database>(name_for_sqlite(file_),
                                                   SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  sqlite3_busy_handler(
      connection_->getHandle(),
      [](void* patience, int tries) {
        return static_cast<Patience*>(patience)->wait(tries) ? 1 : 0;
      },
      &patience_);
  connection_->exec("PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY");
  const bool is_old = checked_version() < migrations.size();
  const bool has_log = connection_->execAndGet("PRAGMA journal_mode").getString() == "wal";
  if (is_large()) mark_.emplace(file_);
  is_checked_ = false;
  if (!mark_ || creates || is_old || has_log) require_sound();
  // A rollback journal needs no file to read, and no shared memory, which a network file system
  // lacks. While another process uses the log the switch fails, and is left for next time.
  if (has_log) connection_->tryExec("PRAGMA journal_mode = DELETE");
  if (is_old) migrate();
}

// An old file has to be written before it can be used, so where it cannot be, a copy is.
void Database::open_copy() {
  connection_.reset();
  mark_.reset();
  is_checked_ = true;
  std::string address = "file:";
  for (const char c : name_for_sqlite(file_))
    address += formatted("%{:02X}", static_cast<unsigned>(static_cast<unsigned char>(c)));
  // Both ways do without locks and shared memory. Only the first reads a log or a journal.
  const auto has = [&](const char* suffix) {
    std::error_code failure;
    return std::filesystem::file_size(file_.string() + suffix, failure) > 0 && !failure;
  };
  address += has("-wal") || has("-journal") ? "?vfs=unix-none" : "?immutable=1";
  SQLite::Database original(address, SQLite::OPEN_READONLY | SQLite::OPEN_URI);
  original.exec("PRAGMA locking_mode = EXCLUSIVE");
  connection_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
  SQLite::Backup(*connection_, original).executeStep();
  require_passing("quick_check");
  migrate();
  connection_->exec("PRAGMA query_only = ON");
}

bool Database::is_large() const {
  constexpr int most_pages = 128;
  return connection_->execAndGet("PRAGMA page_count").getInt() > most_pages;
}

void Database::require_passing(const char* check) const {
  if (connection_->execAndGet(formatted("PRAGMA {}(1)", check)).getString() != "ok")
    throw damage(msg("it is damaged"));
}

// Before anything is written. A small file is checked even for reading, which costs little.
void Database::require_sound() {
  if (is_checked_) return;
  if (!mark_ || !mark_->holds()) {
    require_passing("quick_check");
    if (mark_) mark_->set_after_check();
  }
  is_checked_ = true;
}

void Database::require_intact() const {
  guarded([&] { require_passing("integrity_check"); });
}

void Database::copy_to(const std::filesystem::path& new_file) const {
  guarded([&] {
    SQLite::Database copy(name_for_sqlite(new_file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    SQLite::Backup(copy, *connection_).executeStep();
  });
}

std::size_t Database::checked_version() const {
  // One statement, so that another process cannot create the schema between the three.
  SQLite::Statement query = prepare(
      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
      " FROM pragma_user_version, pragma_application_id");
  query.executeStep();
  const auto version = static_cast<std::size_t>(query.getColumn(0).getUInt());
  const bool is_new = version == 0 && query.getColumn(2).getInt() == 0;
  if (!is_new && query.getColumn(1).getInt() != application_id)
    throw fault(msg("it belongs to another program"));
  if (version > migrations.size()) throw fault(msg("it was written by a newer version of bulls"));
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
  guarded([&] { require_sound(); });
  CheckMark* holding = nullptr;
  transact("BEGIN IMMEDIATE", [&] {
    if (mark_ && mark_->holds()) holding = &*mark_;
    work();
  });
  if (holding != nullptr) holding->follow_write();
}

void Database::in_reading(const std::function<void()>& work) const {
  transact("BEGIN", work);
}

void Database::transact(const char* begin, const std::function<void()>& work) const {
  guarded([&] {
    connection_->exec(begin);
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
  const int code = exception.getErrorCode() & 0xFF;
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw damage(msg("it is damaged"));
  if (is_for_want_of_writing(exception)) throw Unwritable(fault(cause_of(exception)));
  throw fault(cause_of(exception));
}

Damage Database::damage(const Message& cause) const {
  // So that whoever writes next looks again.
  CheckMark(file_).remove();
  return {
      Failure::system,
      msg("cannot use the saved games in {}: {}; 'bulls archive repair' rescues what can be read",
          printable(file_.string()), cause)};
}

Error Database::fault(const Message& cause) const {
  return {Failure::system,
          msg("cannot use the saved games in {}: {}; 'bulls play --no-save' works without them",
              printable(file_.string()), cause)};
}

}  // namespace bulls
