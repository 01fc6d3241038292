#pragma once

#include "core/analysis/analysis.hpp"
#include "core/game/assistance.hpp"

namespace bulls {

// Marks the moves of an analysis that were given in advance, or made after a hint.
inline void flag_helped_moves(Analysis& analysis, const Assistance& assistance) {
  analysis.given = assistance.given;
  for (std::size_t i = 0; i < analysis.moves.size(); ++i)
    analysis.moves[i].hinted = assistance.helped.has(i + 1, assistance.hints);
}

}  // namespace bulls
