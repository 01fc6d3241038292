#pragma once

#include "core/coach/deduction.hpp"
#include "core/game/notebook.hpp"

namespace bulls {

struct Nudge {
  std::optional<Inference> step;  // Its argument rests only on the board and on proved notes.
  bool is_complete;               // If there is no step, the notebook holds all that is certain.
};

// The step that tells the most, among those that are easy to see and that the notebook lacks.
Nudge find_nudge(const Notebook& notebook, const Position& position, Deadline deadline);

}  // namespace bulls
