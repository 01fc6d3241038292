#pragma once

#include <string_view>
#include <vector>

#include "core/rules/variant.hpp"

namespace bulls {

// What the maker of a challenge asks of those who play it.
struct ChallengeTerms {
  bool hard = false;
  bool no_easy = false;
  bool no_hints = false;

  [[nodiscard]] std::vector<std::string_view> names() const {
    std::vector<std::string_view> names;
    if (hard) names.emplace_back("hard");
    if (no_easy) names.emplace_back("no-easy");
    if (no_hints) names.emplace_back("no-hints");
    return names;
  }
  [[nodiscard]] GuessPolicy guess_policy() const {
    return hard ? GuessPolicy::candidates : GuessPolicy::secrets;
  }
  [[nodiscard]] bool any() const { return hard || no_easy || no_hints; }

  friend bool operator==(const ChallengeTerms&, const ChallengeTerms&) = default;
};

}  // namespace bulls
