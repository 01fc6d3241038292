#include "core/support/format.hpp"

#include <fmt/args.h>

namespace bulls {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string format_texts(std::string_view pattern, std::span<const std::string> texts) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& text : texts) arguments.push_back(std::string_view(text));
  return fmt::vformat(pattern, arguments);
}

}  // namespace bulls
