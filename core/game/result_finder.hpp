// Finding result codes in any text, such as a pasted chat.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/result_code.hpp"
#include "core/support/message.hpp"

namespace bulls {

// A result code, or what looks like a damaged one.
struct FoundResult {
  std::string label;  // The name that the text before it gives.
  std::optional<ChallengeResult> result;
  Message fault;  // If there is no result.
};

std::vector<FoundResult> results_in(std::string_view line, WordLists& lists);

}  // namespace bulls
