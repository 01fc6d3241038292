#pragma once

// Estimates for a position that no search has finished, from games that are really played out by a
// quick rule. The clock decides whether there is an estimate, and never what it is.

#include <optional>

#include "core/rules/game_terms.hpp"
#include "core/rules/position.hpp"
#include "core/solver/bounds.hpp"

namespace bulls {

// Whether `play_out` plays against every secret, and not against a sample.
bool is_played_out_whole(const Position& position);

// An earlier deadline for a search, so that there is time to play out if it ends with no total.
Deadline leaving_time_to_play_out(const Position& position, Deadline deadline);

// The cost of playing `guess`, and from then on possible secrets, which every guess rule allows. A
// sample has a first guess of its own, since any change to its few games would move their mean.
// Nothing if the deadline passes first.
std::optional<TriesCost> play_out(const Position& position, Code guess, AnswerKind answer_kind,
                                  TriesLeft tries, Deadline deadline);

// The share of the secrets that such play finds within so many `guesses`, of which `opening` is the
// first. Nothing if the deadline passes, or if so few are found that a sample has none.
std::optional<double> share_found_within(const GameTerms& terms, Code opening, std::size_t guesses,
                                         Deadline deadline);

}  // namespace bulls
