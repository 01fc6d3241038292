#pragma once

// Chooses steps by how easy their arguments are, where a `Deduction` goes by the fewest turns.

#include "core/coach/deduction.hpp"

namespace bulls {

// The one that a person would find first, or nothing if there is none.
std::optional<Inference> easiest_of(std::span<const std::pair<Fact, Argument>> conclusions);

// The way to the secret of a position that has only one. It takes the easiest step each time, and
// leaves out the steps that nothing later needs.
std::vector<Inference> worked_answer(const SecretIndex& index, const Position& position);

}  // namespace bulls
