#pragma once

#include <string_view>

namespace bulls {

// What a bug report needs, in English, on standard error. They are dropped until enabled.
void enable_log();
void log_line(std::string_view text);

}  // namespace bulls
