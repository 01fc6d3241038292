// Finding result codes in any text, such as a pasted chat, and the names that the text gives them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/result_code.hpp"
#include "core/support/message.hpp"

namespace bulls {

// The name that a line of a chat or a row of a table gives, from the text before the code.
std::string label_from(std::string_view text);

// The name in a stored result's game, or else in its label. Earlier releases stored the date and
// time of a chat with the label, and those are left out.
PersonName name_of_result(const Game& game, const std::string& label);

// A result code, or what looks like a damaged one.
struct FoundResult {
  std::string label;  // The name that the text before it gives.
  std::optional<ChallengeResult> result;
  Message fault;  // If there is no result.
};

std::vector<FoundResult> results_in(std::string_view line, WordLists& lists);

}  // namespace bulls
