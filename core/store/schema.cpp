#include "core/store/schema.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace bulls {
namespace {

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
)", R"(
  ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT '';
  ALTER TABLE challenges_made ADD COLUMN made INTEGER;
  ALTER TABLE challenges_made ADD COLUMN game TEXT;
  CREATE TABLE results (
    seq INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    challenge TEXT NOT NULL,
    label TEXT NOT NULL
  );
  CREATE INDEX results_by_challenge ON results (challenge);
)",
                                R"(
ALTER TABLE challenges_made ADD COLUMN setter TEXT;
CREATE TABLE labelled_results (
  seq INTEGER PRIMARY KEY,
  code TEXT NOT NULL,
  challenge TEXT NOT NULL,
  label TEXT NOT NULL,
  UNIQUE (code, label)
);
INSERT INTO labelled_results SELECT * FROM results;
DROP TABLE results;
ALTER TABLE labelled_results RENAME TO results;
CREATE INDEX results_by_challenge ON results (challenge);
CREATE TABLE deleted_games (seq INTEGER PRIMARY KEY);
)",
                                R"(
CREATE TABLE last_check (time INTEGER PRIMARY KEY) WITHOUT ROWID;
)",
                                R"(
ALTER TABLE games ADD COLUMN opponent TEXT;
ALTER TABLE games ADD COLUMN duel_seed INTEGER;
ALTER TABLE games ADD COLUMN rival_secret TEXT;
ALTER TABLE games ADD COLUMN rival_guesses TEXT;
ALTER TABLE games ADD COLUMN rival_notebook TEXT;
ALTER TABLE games ADD COLUMN rival_hints INTEGER;
ALTER TABLE games ADD COLUMN rival_helped TEXT;
ALTER TABLE games ADD COLUMN rival_player TEXT;
)",
                                R"(
ALTER TABLE games ADD COLUMN owner TEXT;
ALTER TABLE challenges_made ADD COLUMN owner TEXT;
)",
                                R"(
CREATE TABLE word_lists (seq INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, words TEXT NOT NULL);
)",
                                R"(
ALTER TABLE games ADD COLUMN among TEXT;
ALTER TABLE games ADD COLUMN last_try_from INTEGER;
)", R"(
ALTER TABLE games ADD COLUMN checksum INTEGER;
CREATE TRIGGER game_copied AFTER INSERT ON games WHEN new.checksum NOTNULL
BEGIN UPDATE games SET checksum = NULL WHERE seq = new.seq; END;
CREATE TRIGGER game_changed AFTER UPDATE ON games WHEN new.checksum = old.checksum
BEGIN UPDATE games SET checksum = NULL WHERE seq = new.seq; END;
ALTER TABLE results ADD COLUMN games_before INTEGER;
CREATE INDEX games_by_owner ON games (owner) WHERE owner NOTNULL;
-- The repairs of earlier versions left gaps with no record.
INSERT OR IGNORE INTO deleted_games
SELECT seq - 1 FROM games WHERE seq > 1 AND seq - 1 NOT IN (SELECT seq FROM games);
)",
                                R"(
-- No table changes, but `among` may now name other rules for a hard game than candidates only.
)"};

std::vector<std::string> first_column(SQLite::Statement& query) {
  std::vector<std::string> values;
  while (query.executeStep()) values.push_back(query.getColumn(0).getString());
  return values;
}

std::vector<std::string> tables_in(const SQLite::Database& connection) {
  SQLite::Statement query(connection,
                          "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB "
                          "'sqlite_*' ORDER BY name");
  return first_column(query);
}

std::vector<std::string> columns_of(const std::string& table, const SQLite::Database& connection) {
  SQLite::Statement query(connection,
                          "SELECT name || ' ' || upper(type) FROM pragma_table_info(?)");
  query.bind(1, table);
  return first_column(query);
}

bool has_tables_of(const SQLite::Database& model, const SQLite::Database& connection) {
  return std::ranges::all_of(tables_in(model), [&](const std::string& table) {
    return columns_of(table, connection) == columns_of(table, model);
  });
}

}  // namespace

std::size_t newest_schema() {
  return migrations.size();
}

void migrate_schema(SQLite::Database& connection, std::size_t from, std::size_t to) {
  for (std::size_t version = from; version < to; ++version) connection.exec(migrations.at(version));
}

bool has_schema(const SQLite::Database& connection, std::size_t version) {
  SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
  migrate_schema(model, 0, version);
  return has_tables_of(model, connection);
}

std::optional<std::size_t> schema_of_tables(const SQLite::Database& connection) {
  SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
  for (std::size_t version = 1; version <= migrations.size(); ++version) {
    migrate_schema(model, version - 1, version);
    if (tables_in(model) == tables_in(connection) && has_tables_of(model, connection))
      return version;
  }
  return std::nullopt;
}

}  // namespace bulls
