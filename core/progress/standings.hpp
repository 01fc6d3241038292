// Ranking the results of a challenge, and the players of several.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/analysis/statistics.hpp"
#include "core/game/game.hpp"
#include "core/progress/grade_cache.hpp"

namespace bulls {

struct Entrant {
  std::string name;  // It may be empty.
  Game game;
  std::optional<std::int64_t> seconds;
  bool is_own = false;
  bool knew_secret = false;
  std::int64_t arrival = 0;       // The lower came first, and of equals the one that stands first.
  bool has_other_result = false;  // It came later, and does not count.
  std::optional<Scorecard> card = std::nullopt;    // Nothing where it would give the secret away.
  std::optional<std::size_t> rank = std::nullopt;  // From 1. Equals share one.
};

using Ranked = std::vector<Entrant>;

// Leaves each person one spelling and one result: their first. Entrants with no name all stay.
void keep_first_results(Ranked& entrants, People& people);

enum class RankBy { guesses, loss };

// In the order that docs/challenges.md gives. Whoever knew the secret comes last, with no rank.
void rank_entrants(Ranked& entrants, RankBy rank_by);

struct Standing {
  std::string name;
  std::size_t won = 0;
  Mean rank;     // Its count is that of the challenges played.
  Mean guesses;  // Of wins, as is the loss.
  Mean loss;
};

// Most wins first, then the best mean rank. Each person must have one spelling, and at most one
// result in a challenge.
std::vector<Standing> standings_over(std::span<const Ranked* const> challenges);

}  // namespace bulls
