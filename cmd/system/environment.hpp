#pragma once

// What the process is told by its surroundings.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "core/game/calendar.hpp"
#include "core/support/message.hpp"

namespace bulls {

// An empty variable counts as unset.
std::optional<std::string> environment(const char* name);

// The locale's name for one category, whether or not that locale is installed.
std::string locale_for(const char* category);
bool locale_is_utf8();

std::filesystem::path data_folder();
Instant now();
std::uint64_t random_bits();
std::size_t available_cores();

// What `errno` says.
Message system_error_text();

}  // namespace bulls
