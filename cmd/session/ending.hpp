// What a player is told when a game ends or is left.
#pragma once

#include <optional>
#include <string>

#include "cmd/session/view.hpp"
#include "core/store/store.hpp"

namespace bulls {

// "You won in 5 guesses. The secret was 4271."
ui::Text outcome_of(const ui::Console& console, const Game& game);
// The reasoning that solves a puzzle.
ui::Lines worked_answer_to(const Game& puzzle);
// The outcome, the analysis, and what there is to pass on.
void tell_ending(const ViewContext& context);
// Nothing unless it is a challenge.
void tell_result_code(ui::Console& console, const Game& game);
// The costliest turn of a finished game, if there was a better move.
std::optional<std::size_t> turn_to_retry(Controller& controller);
std::string how_to_resume(const Controller& controller);

// In place of the grades of a game that could not be graded at once.
std::string how_to_grade(const Controller& controller);

// Throws if someone else has played the challenge of `game` here under that name.
void require_free_name(const Store& store, const Game& game, const PersonName& name);

}  // namespace bulls
