// The SQLite file: opening it, its schema, and statements on it.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/store/database_file.hpp"

namespace bulls {

// Every failure is an `Error` of kind `system` that names the file.
class Database {
 public:
  // Brings the schema up to date. A file that is damaged, belongs to another program or comes from
  // a newer version is refused before anything is written to it. Without `creates`, a missing file
  // stands for an empty database that leaves no trace, and one that cannot be written is still
  // read.
  Database(std::filesystem::path file, bool creates);
  // An empty one in memory, in whose messages `file` stands.
  explicit Database(std::filesystem::path file);

  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  // In SQL, `player()` gives this name, or NULL for the default player, whose name is empty.
  void set_player(std::string name) { player_ = std::move(name); }
  [[nodiscard]] const std::string& player() const { return player_; }

  [[nodiscard]] std::optional<std::size_t> migrated_from() const { return migrated_from_; }

  // Calls `visit` with the statement at each row.
  template <typename Visit, typename... Values>
  void for_each_row(const std::string& sql, const Visit& visit, const Values&... values) const {
    guarded([&] {
      SQLite::Statement statement = prepare(sql);
      [[maybe_unused]] int index = 0;
      (statement.bind(++index, values), ...);
      while (statement.executeStep()) visit(statement);
    });
  }
  template <typename... Values>
  void run(const std::string& sql, const Values&... values) {
    for_each_row(
        sql, [](SQLite::Statement&) {}, values...);
  }
  // The first column of the only row, if there is one.
  template <typename... Values>
  [[nodiscard]] std::optional<std::string> text(const std::string& sql,
                                                const Values&... values) const {
    std::optional<std::string> found;
    for_each_row(
        sql, [&](SQLite::Statement& row) { found = row.getColumn(0).getString(); }, values...);
    return found;
  }
  // By the last statement.
  [[nodiscard]] std::size_t rows_changed() const {
    return static_cast<std::size_t>(connection_->getChanges());
  }

  // Runs `work` with the write lock held from the start, and undoes it if it throws.
  void in_transaction(const std::function<void()>& work);
  // Runs `work` on one state of the file. Writers wait meanwhile, so it must not wait for a person.
  void in_reading(const std::function<void()>& work) const;
  // For use within a transaction, which reports its failures.
  [[nodiscard]] SQLite::Statement prepare(const std::string& sql) const {
    return {*connection_, sql};
  }

  // Reads every page, holds the indexes against the tables, and checks the schema.
  void require_intact() const;
  void copy_to(const std::filesystem::path& new_file) const;

  [[nodiscard]] Damage damage(const Message& cause) const;

 private:
  void guarded(const std::function<void()>& work) const;
  void transact(const char* begin, const std::function<void()>& work) const;
  void connect(const std::string& name, int flags);
  void open(bool creates);
  void open_in_memory();
  void open_copy();
  [[nodiscard]] int pages() const;
  void require_passing_check() const;
  [[nodiscard]] bool has_been_replaced() const;
  void require_sound();
  [[nodiscard]] std::size_t checked_version() const;
  void migrate();

  std::filesystem::path file_;
  std::string player_;
  BusyHandler busy_handler_{file_};
  std::unique_ptr<SQLite::Database> connection_;
  bool is_checked_ = true;
  std::optional<std::size_t> migrated_from_;
};

}  // namespace bulls
