#pragma once

#include "cmd/activities/practice.hpp"
#include "core/game/duel.hpp"

namespace bulls {

// Sets up a duel. Each call gives another.
struct NewDuel {
  Game setting;  // Its rules and tries.
  Opponent opponent;
  // The secret that each side seeks. A terminal asks for those that people hold and have not given.
  std::array<std::optional<Code>, 2> secrets = {};
  std::array<PersonName, 2> names = {};
  std::optional<std::uint64_t> seed = std::nullopt;

  Opening operator()(ui::Console& console, const Store* store);
};

}  // namespace bulls
