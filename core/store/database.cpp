#include "core/store/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <bit>
#include <cerrno>
#include <cstdlib>

#include "core/store/database_file.hpp"
#include "core/store/game_row.hpp"
#include "core/store/schema.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr const char* in_memory = ":memory:";
constexpr std::uint32_t application_id = 0x42554C4C;  // "BULL"
// A check takes time in proportion to the size of the file. A page has 4 KiB.
constexpr int most_pages_checked_for_reading = 128;
constexpr int most_pages_always_checked = 2048;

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

// Nulls count for nothing, so that a new column leaves the checksums of old rows as they are.
void checksum_of(sqlite3_context* call, int count, sqlite3_value** values) {
  std::uint64_t sum = 0;
  for (int i = 0; i < count; ++i) {
    const int type = sqlite3_value_type(values[i]);
    if (type == SQLITE_NULL) continue;
    sum = SplitMix64(sum + static_cast<std::uint64_t>(i)).next();
    if (type == SQLITE_INTEGER) {
      sum = SplitMix64(sum ^ static_cast<std::uint64_t>(sqlite3_value_int64(values[i]))).next();
    } else {
      const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(values[i]));
      sum = checksum({text, static_cast<std::size_t>(sqlite3_value_bytes(values[i]))}, sum);
    }
  }
  sqlite3_result_int(call, static_cast<int>(sum >> 33));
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

bool has_side_file(const std::filesystem::path& file, const char* suffix) {
  std::error_code failure;
  return std::filesystem::file_size(file.string() + suffix, failure) > 0 && !failure;
}

void copy_without_locks(const std::filesystem::path& file, SQLite::Database& copy) {
  std::string address = "file:";
  for (const char c : name_for_sqlite(file))
    address += formatted("%{:02X}", static_cast<unsigned>(static_cast<unsigned char>(c)));
  // Neither way needs shared memory. Only the first reads a write-ahead log.
  address += has_side_file(file, "-wal") ? "?vfs=unix-none" : "?immutable=1";
  SQLite::Database original(address, SQLite::OPEN_READONLY | SQLite::OPEN_URI);
  original.exec("PRAGMA locking_mode = EXCLUSIVE");
  SQLite::Backup(copy, original).executeStep();
}

// The journal of an interrupted write has to be played back, which needs a folder to write in.
void copy_rolled_back(const std::filesystem::path& file, SQLite::Database& copy) {
  namespace fs = std::filesystem;
  std::string folder = (fs::temp_directory_path() / "bulls-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr)
    throw SQLite::Exception("no temporary folder", SQLITE_CANTOPEN);
  const auto remove = [](const std::string* path) {
    std::error_code ignored;
    fs::remove_all(*path, ignored);
  };
  const std::unique_ptr<const std::string, decltype(remove)> cleanup(&folder, remove);
  const std::string twin = folder + "/bulls.db";
  for (const char* suffix : {"", "-journal"}) {
    fs::copy_file(file.string() + suffix, twin + suffix);
    fs::permissions(twin + suffix, fs::perms::owner_read | fs::perms::owner_write);
  }
  SQLite::Database original(twin, SQLite::OPEN_READWRITE);
  SQLite::Backup(copy, original).executeStep();
}

}  // namespace

Database::Database(std::filesystem::path file, bool creates) : file_(std::move(file)) {
  std::error_code failure;
  static_cast<void>(std::filesystem::status(file_, failure));
  guarded([&] {
    // An empty file is left so, since it may be all that a crash has left, and a rescue must say
    // so.
    if (!creates && (failure == std::errc::no_such_file_or_directory || is_empty_database(file_)))
      return open_in_memory();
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

void Database::connect(const std::string& name, int flags) {
  connection_ = std::make_unique<SQLite::Database>(name, flags);
  connection_->createFunction("checksum_of", -1, true, nullptr, checksum_of);
  connection_->createFunction(
      "player", 0, true, &player_, [](sqlite3_context* call, int, sqlite3_value**) {
        const std::string& player = *static_cast<const std::string*>(sqlite3_user_data(call));
        // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own macro.
        if (!player.empty()) sqlite3_result_text(call, player.c_str(), -1, SQLITE_TRANSIENT);
      });
}

void Database::open_in_memory() {
  connect(in_memory, SQLite::OPEN_READWRITE);
  migrate();
}

void Database::open(bool creates) {
  if (const std::error_code failure = make_folders(file_.parent_path()))
    throw unusable(file_, msg("its folder cannot be made ({})", failure.message()));
  const FolderLock lock(file_, FolderLock::Kind::shared);
  free_old_log(file_);
  connect(name_for_sqlite(file_), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  sqlite3_busy_handler(
      connection_->getHandle(),
      [](void* handler, int tries) {
        return static_cast<BusyHandler*>(handler)->wait(tries) ? 1 : 0;
      },
      &busy_handler_);
  // A repair reads free pages too, and must not find deleted games there.
  connection_->exec(
      "PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;"
      " PRAGMA cell_size_check = ON");
  const bool is_old = checked_version() != newest_schema() ||
                      connection_->execAndGet("PRAGMA user_version").getInt() == 0;
  const bool has_log = connection_->execAndGet("PRAGMA journal_mode").getString() == "wal";
  is_checked_ = false;
  if (pages() <= most_pages_checked_for_reading || creates || is_old || has_log) require_sound();
  // A rollback journal needs no file to read, and no shared memory, which a network file system
  // lacks. While another process uses the log the switch fails, and is left for next time.
  if (has_log) connection_->tryExec("PRAGMA journal_mode = DELETE");
  if (is_old) migrate();
}

// An old file has to be written before it can be used, so where it cannot be, a copy is.
void Database::open_copy() {
  connection_.reset();
  is_checked_ = true;
  connect(in_memory, SQLite::OPEN_READWRITE);
  if (has_side_file(file_, "-journal")) {
    copy_rolled_back(file_, *connection_);
  } else {
    copy_without_locks(file_, *connection_);
  }
  require_passing_check();
  migrate();
  connection_->exec("PRAGMA query_only = ON");
}

// As by `archive repair`, while a game is open.
bool Database::has_been_replaced() const {
  int has_moved = 0;
  sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved != 0;
}

int Database::pages() const {
  return connection_->execAndGet("PRAGMA page_count").getInt();
}

// The quicker `quick_check` would not compare the indexes with their tables.
void Database::require_passing_check() const {
  if (connection_->execAndGet("PRAGMA integrity_check(1)").getString() != "ok")
    throw damage(msg("it is damaged"));
}

// Before anything is written. A very large file is checked only once a day.
void Database::require_sound() {
  if (is_checked_) return;
  const bool keeps_time =
      pages() > most_pages_always_checked && checked_version() == newest_schema();
  if (!keeps_time ||
      !text("SELECT 1 FROM last_check WHERE strftime('%s') - time BETWEEN 0 AND 86400")) {
    require_passing_check();
    if (keeps_time)
      transact("BEGIN IMMEDIATE", [&] {
        connection_->exec("DELETE FROM last_check; INSERT INTO last_check VALUES (strftime('%s'))");
      });
  }
  is_checked_ = true;
}

void Database::require_intact() const {
  guarded([&] {
    require_passing_check();
    if (!has_schema(*connection_, newest_schema())) throw damage(msg("it is damaged"));
  });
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
  const std::uint32_t id = query.getColumn(1).getUInt();
  if (version == 0 && query.getColumn(2).getInt() == 0) return 0;
  // SQLite's `.dump` leaves out both numbers.
  if (const auto dumped = version == 0 && id == 0 ? schema_of_tables(*connection_) : std::nullopt)
    return *dumped;
  if (std::has_single_bit(id ^ application_id)) throw damage(msg("it is damaged"));
  if (id != application_id) throw unusable(file_, msg("it belongs to another program"));
  // No version will be that high, and its last byte is one that exists.
  if (std::has_single_bit(version >> 8) && (version & 0xFF) - 1 < newest_schema())
    throw damage(msg("it is damaged"));
  if (version > newest_schema())
    throw unusable(file_, msg("it was written by a newer version of bulls"));
  return version;
}

void Database::migrate() {
  in_transaction([&] {
    // Another process may have done it while this one waited for the lock.
    const std::size_t version = checked_version();
    if (!has_schema(*connection_, version)) throw damage(msg("it is damaged"));
    migrate_schema(*connection_, version, newest_schema());
    connection_->exec(update_checksums("checksum ISNULL"));
    connection_->exec(formatted("PRAGMA user_version = {}; PRAGMA application_id = {}",
                                newest_schema(), application_id));
    if (version != newest_schema()) migrated_from_ = version;
  });
}

void Database::in_transaction(const std::function<void()>& work) {
  std::optional<FolderLock> lock;
  if (connection_->getFilename() != in_memory) lock.emplace(file_, FolderLock::Kind::shared);
  guarded([&] {
    if (has_been_replaced()) open(true);
    require_sound();
  });
  transact("BEGIN IMMEDIATE", work);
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
  // A statement is in error, or lacks a column, only if the schema is not the one that was written.
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR ||
      exception.getErrorCode() < 0)
    throw damage(msg("it is damaged"));
  if (const int detail = exception.getExtendedErrorCode();
      detail == SQLITE_IOERR_READ || detail == SQLITE_IOERR_CORRUPTFS)
    throw damage(msg("a part of it cannot be read"));
  if (is_for_want_of_writing(exception)) throw Unwritable(unusable(file_, cause_of(exception)));
  throw unusable(file_, cause_of(exception));
}

Damage Database::damage(const Message& cause) const {
  return {
      Failure::system,
      msg("cannot use the saved games in {}: {}; 'bulls archive repair' rescues what can be read",
          printable(file_.string()), cause)};
}

}  // namespace bulls
