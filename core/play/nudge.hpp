#pragma once

// Chooses the step that a nudge points to. The secret plays no part.

#include "core/coach/deduction.hpp"
#include "core/game/notebook.hpp"

namespace bulls {

struct Nudge {
  // The first is the step to take. The others follow by the very same argument, which rests only on
  // the board, on proved notes and on what was told before.
  std::vector<Inference> steps;
  bool is_complete = true;  // If there is no step, the player has all that is certain and helps.
};

// Among the easy steps that the notebook lacks and that were not `told` yet, the one that rules out
// the most secrets. What an answer shows on its face comes only when nothing else is easy.
Nudge find_nudge(const Notebook& notebook, std::span<const Fact> told, const Position& position,
                 Deadline deadline);

}  // namespace bulls
