#pragma once

// Help that holds a notebook against what the answers prove: a check of its notes, and a nudge to
// the next one. The secret plays no part.

#include "core/coach/deduction.hpp"
#include "core/game/notebook.hpp"

namespace bulls {

// Each note is the fact that it claims; a `?` claims `at`, though only as a maybe.
struct NoteReview {
  std::vector<Fact> wrong;
  std::vector<Fact> unproved;
};

NoteReview review_notes(const Notebook& notebook, const Position& position);

// All that a notebook claims. With `maybes`, a `?` is taken for "here".
std::vector<Fact> claims_of(const Notebook& notebook, const Rules& rules, bool maybes);

struct Nudge {
  std::optional<Inference> step;  // Its argument rests only on the board and on proved notes.
  bool is_complete;               // If there is no step, the notebook holds all that is certain.
};

// The step that tells the most, among those that are easy to see and that the notebook lacks.
Nudge find_nudge(const Notebook& notebook, const Position& position, Deadline deadline);

}  // namespace bulls
