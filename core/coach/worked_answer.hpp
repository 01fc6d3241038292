#pragma once

// Chooses steps by how easy their arguments are, where a `Deduction` goes by the fewest turns.

#include "core/coach/deduction.hpp"
#include "core/coach/reasoner.hpp"

namespace bulls {

// With the turns that its argument names.
Inference step_for(const Conclusion& conclusion);
// For those of the `facts`, which must be true, that take a supposition which a person can follow.
std::vector<Conclusion> refutations(const Reasoner& reasoner, std::span<const Fact> facts);

// Takes the step that a person would find first. Nothing if the deduction is done.
std::optional<Inference> take_easiest_step(Deduction& deduction, const Position& position,
                                           Deadline deadline = {});

// Leaves out a step that a later one makes plain, unless some step uses it.
std::vector<Inference> without_superseded(std::vector<Inference> steps, const Rules& rules);

// The way to the secret of a position that has only one. It takes the easiest step each time, and
// leaves out the steps that nothing later needs.
std::vector<Inference> worked_answer(const SecretIndex& index, const Position& position);

}  // namespace bulls
