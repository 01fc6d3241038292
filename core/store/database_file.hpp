#pragma once

// The database as a file among others, apart from what SQLite does with it.

#include <filesystem>

#include "core/support/error.hpp"

namespace bulls {

// The file that holds the games of a data folder. A link is followed, since SQLite keeps its
// journal beside the target. Throws if the file or a folder above it is a link that leads nowhere.
std::filesystem::path database_file(const std::filesystem::path& folder);

// The error for a file that cannot be used, and that no repair would help.
Error unusable(const std::filesystem::path& file, const Message& cause);

}  // namespace bulls
