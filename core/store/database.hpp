// The SQLite file: opening it, its schema, and statements on it.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/support/error.hpp"

namespace bulls {

// Every failure is an `Error` of kind `system` that names the file.
class Database {
 public:
  // Brings the schema up to date. A file that is damaged, belongs to another program or comes from
  // a newer version is refused before anything is written to it. Without `creates`, a missing file
  // stands for an empty database that leaves no trace.
  Database(std::filesystem::path file, bool creates);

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
  // Runs `work` with the write lock held from the start, and undoes it if it throws.
  void in_transaction(const std::function<void()>& work);
  // For use within a transaction, which reports its failures.
  [[nodiscard]] SQLite::Statement prepare(const std::string& sql) const {
    return {*connection_, sql};
  }

  [[nodiscard]] Error fault(const Message& cause) const;

 private:
  void guarded(const std::function<void()>& work) const;
  void open();
  [[nodiscard]] std::size_t checked_version() const;
  void migrate();

  std::filesystem::path file_;
  std::unique_ptr<SQLite::Database> connection_;
};

}  // namespace bulls
