#pragma once

// Estimates for a position that no search has finished, from games that are really played out by a
// quick rule. The clock decides whether there is an estimate, and never what it is.

#include <optional>

#include "core/rules/game_terms.hpp"
#include "core/rules/position.hpp"
#include "core/solver/total.hpp"

namespace bulls {

// What a strategy comes to, summed over the secrets. Lower is better, and `lost` counts first.
struct Cost {
  Total lost = 0;   // The secrets that are not found within the tries.
  Total total = 0;  // The guesses played.

  Cost operator+(const Cost& other) const { return {lost + other.lost, total + other.total}; }
  Cost operator-(const Cost& other) const { return {lost - other.lost, total - other.total}; }
  // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion): generated code.
  friend auto operator<=>(const Cost&, const Cost&) = default;
};

// Whether `play_out` plays against every secret, and not against a sample.
bool is_played_out_whole(const Position& position);

// For a search, which may end with no total.
Deadline leaving_time_to_play_out(const Position& position, Deadline deadline);

// The cost of playing `guess`, and from then on possible secrets, which every guess rule allows. A
// sample has a first guess of its own, since any change to its few games would move their mean.
// Nothing if the deadline passes first.
std::optional<Cost> play_out(const Position& position, Code guess, AnswerKind answer_kind,
                             TriesLeft tries, Deadline deadline);

}  // namespace bulls
