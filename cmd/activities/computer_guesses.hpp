#pragma once

#include "cmd/cli/solve_options.hpp"

namespace bulls {

// The solver guesses a secret that a person holds, from some `turns` on. Throws if the person stops
// before it is found.
void guess_persons_secret(ui::Console& console, const GameTerms& terms, const Spelling& spelling,
                          const SolveOptions& options, std::span<const Turn> turns = {});

Error input_ended();

}  // namespace bulls
