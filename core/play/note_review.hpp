#pragma once

// A notebook beside what the answers prove. The secret plays no part.

#include "core/coach/deduction.hpp"
#include "core/game/notebook.hpp"

namespace bulls {

// Each note is the fact that it claims; a `?` claims `at`, though only as a maybe.
struct NoteReview {
  std::vector<Fact> wrong;
  std::vector<Fact> unproved;
};

NoteReview review_notes(const Notebook& notebook, const Position& position);

// The easiest step from the notes that are proved; nothing if they hold all that is certain.
std::optional<Inference> nudge(const Notebook& notebook, const Position& position,
                               Deadline deadline = {});

}  // namespace bulls
