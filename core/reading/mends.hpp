#pragma once

// The flag that would make a refused file readable.

#include <span>
#include <string>

#include "core/reading/recorded_game.hpp"
#include "core/rules/notation.hpp"

namespace bulls::reading {

// For `lines` whose codes are not those of `notation`.
std::optional<Message> mend_for_codes(std::span<const std::string> lines, const Notation& notation);

// For a game whose answers no secret gives.
std::optional<Message> mend_for_answers(const RecordedGame& game);

Error with_mend(const Error& error, const std::optional<Message>& mend);

}  // namespace bulls::reading
