#pragma once

// Answers in numbers: `1 2`, `1A2B`, "Bulls: 1", "two digits are right but misplaced".

#include "core/reading/tally.hpp"

namespace bulls::reading {

// What a phrase without its number counts, if anything.
std::optional<Count> count_named_by(Tokens phrase);

// The counts that `tokens` name outright, in order.
std::vector<Count> counts_listed_in(Tokens tokens);

// `unused` gets the tokens that gave no count its name or number.
Tally read_counts(Tokens tokens, std::size_t length, std::vector<Token>& unused);

}  // namespace bulls::reading
