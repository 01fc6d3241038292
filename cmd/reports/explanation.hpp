#pragma once

// The grade of one move and the reasons for it, as a person reads them.

#include "cmd/ui/console.hpp"
#include "core/coach/explanation.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// "Turn 2, 5689: mistake. 1305 would have saved 0.43 guesses on average."
Text verdict_on(const Console& console, const Notation& notation, std::size_t number,
                const Move& move);

// The verdict and what the move did wrong, with no chart.
Text explanation_in_brief(const Console& console, const Notation& notation,
                          const Explanation& explanation);
// The verdict, the two splits side by side, and what the move did wrong.
Lines explanation_page(const Console& console, const Notation& notation,
                       const Explanation& explanation, std::size_t width);

}  // namespace bulls::ui
