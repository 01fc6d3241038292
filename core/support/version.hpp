#pragma once

#include <string_view>

namespace bulls {

constexpr std::string_view version() {
  return BULLS_VERSION;
}

}  // namespace bulls
