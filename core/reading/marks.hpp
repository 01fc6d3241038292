#pragma once

// Answers with a mark for each peg or position: `BWW`, `+--`, 🐂🐄🐄, "Fermi Pico", `GY..`.

#include "core/reading/tokens.hpp"
#include "core/reading/written_answer.hpp"

namespace bulls::reading {

// Nothing unless `tokens` hold one row of marks.
std::optional<WrittenAnswer> read_marks(Tokens tokens, std::size_t length);

}  // namespace bulls::reading
