#pragma once

#include "cmd/session/session.hpp"

namespace bulls {

// Asks for one move in each of the player's `count` costliest positions.
struct Drill {
  SessionOptions options;
  std::size_t count;
  std::uint64_t seed;

  Outcome operator()(ui::Console& console) const;
};

}  // namespace bulls
