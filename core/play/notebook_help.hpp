#pragma once

// Holds a notebook against what the answers prove. The secret plays no part.

#include "core/coach/facts.hpp"
#include "core/game/notebook.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// Each note is the fact that it claims; a `?` claims `at`, though only as a maybe.
struct NoteReview {
  std::vector<Fact> wrong;
  std::vector<Fact> unproved;
};

NoteReview review_notes(const Notebook& notebook, const Position& position);

// All that a notebook claims. With `maybes`, a `?` is taken for "here".
std::vector<Fact> claims_of(const Notebook& notebook, const Rules& rules, bool maybes);

}  // namespace bulls
