#pragma once

// Opening the SQLite file, and its schema.

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <functional>
#include <memory>

#include "core/support/error.hpp"

namespace bulls {

// Opens or creates the file, and brings its schema up to date. A file that is damaged, belongs to
// another program or comes from a newer version is refused before anything is written to it.
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file);

// An empty database that leaves no trace.
std::unique_ptr<SQLite::Database> open_scratch_database();

// Runs `work` with the write lock held from the start, and undoes it if it throws.
void in_transaction(SQLite::Database& database, const std::function<void()>& work);

Error storage_error(const std::filesystem::path& file, const Message& cause);
Message cause_of(const SQLite::Exception& exception);

}  // namespace bulls
