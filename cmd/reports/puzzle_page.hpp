#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/coach/puzzle.hpp"
#include "core/rules/notation.hpp"

namespace bulls::ui {

// One self-contained page of HTML to print. `answers` has the reasoning for each puzzle, which goes
// on a sheet of its own, or is empty. Only that sheet says how the puzzles were made, by `origin`.
std::string puzzle_page(const Notation& notation, std::span<const Puzzle> puzzles,
                        std::span<const std::vector<std::string>> answers,
                        const std::string& origin);

}  // namespace bulls::ui
