// Games that start from given turns. None has an id yet.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/coach/puzzle.hpp"
#include "core/game/game.hpp"

namespace bulls {

// How an exercise gets its secret: as named, or else drawn from those that fit its turns.
struct SecretChoice {
  std::uint64_t seed = 0;
  std::optional<Code> named = std::nullopt;
};

// `game`, which has no turn yet, with `turns` given and a secret that fits them. It keeps at least
// one try. Throws if the turns hold a win or contradict each other or the named secret.
Game starting_from(Game game, std::span<const Turn> turns, const SecretChoice& secret);

// A retry or a drill of `earlier` from before `turn`, which counts from 1.
Game exercise_on(const Game& earlier, std::size_t turn, Mode mode, const SecretChoice& secret);

Game puzzle_game(const NamedRules& rules, const Puzzle& puzzle);

}  // namespace bulls
