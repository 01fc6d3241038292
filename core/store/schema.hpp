#pragma once

// The tables of each version of the database. docs/formats.md describes the newest.

#include <cstddef>
#include <optional>

namespace SQLite {
class Database;
}

namespace bulls {

std::size_t newest_schema();

// Takes the tables from one version to a later one.
void migrate_schema(SQLite::Database& connection, std::size_t from, std::size_t to);

// Whether each table of that version is there, with just its columns.
bool has_schema(const SQLite::Database& connection, std::size_t version);

// For a file that has lost its version number: the version that has just these tables.
std::optional<std::size_t> schema_of_tables(const SQLite::Database& connection);

}  // namespace bulls
