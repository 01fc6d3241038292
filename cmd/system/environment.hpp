#pragma once

// What the process is told by its surroundings.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/calendar.hpp"
#include "core/support/message.hpp"

namespace bulls {

// The version, and after a space the commit if that is known. The build writes this function.
std::string_view build_name();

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
