#pragma once

// `fmt::format`, with fmt's engine compiled in one file. Loading its shared library would slow
// every start, and its header-only form would slow the compiling of every file.

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>

namespace bulls {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

template <typename... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern,
                      const Arguments&... arguments) {
#if FMT_VERSION < 100000
  return format_arguments(pattern, fmt::make_format_args(arguments...));
#else
  return format_arguments(pattern.get(), fmt::make_format_args(arguments...));
#endif
}

// For a pattern that is not known until run time.
std::string format_texts(std::string_view pattern, std::span<const std::string> texts);

}  // namespace bulls
