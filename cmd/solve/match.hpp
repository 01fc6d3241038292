#pragma once

// One game of a bot against one secret.

#include <array>
#include <string>
#include <vector>

#include "core/rules/notation.hpp"

namespace bulls {

struct MatchRules {
  std::vector<std::string> command;
  Notation notation;
  Variant variant;
  std::size_t tries;
  double seconds_a_move;
};

enum class Fault { timeout, exit, illegal, tries };
inline constexpr std::array<std::string_view, 4> fault_names{"timeout", "exit", "illegal", "tries"};

struct Match {
  Code secret;
  std::vector<Turn> turns;
  std::optional<Fault> fault;  // Nothing if the bot won.
  Message detail;
};

Match play_match(const MatchRules& rules, Code secret);

}  // namespace bulls
