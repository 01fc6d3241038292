#pragma once

#include "core/analysis/analysis.hpp"
#include "core/game/help.hpp"

namespace bulls {

inline void flag_helped_moves(Analysis& analysis, const HelpedTurns& helped, std::size_t hints) {
  for (std::size_t i = 0; i < analysis.moves.size(); ++i)
    analysis.moves[i].hinted = helped.has(i + 1, hints);
}

}  // namespace bulls
