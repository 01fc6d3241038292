// The games of a bot against one secret after another.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cmd/solve/protocol.hpp"
#include "cmd/solve/referee/child.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

struct MatchRules {
  std::vector<std::string> command;
  Notation notation;
  GameTerms terms;  // Their tries hold at every level, since a bot might never stop.
  Protocol protocol;
  std::vector<std::string> marks;  // For green, yellow and grey. Empty for the usual answers.
  bool reuses;
  double seconds_a_move;
  double seconds_to_start;  // For the first move of a process.
  bool is_transcribed;
};

enum class Fault { timeout, exit, illegal, tries };
inline constexpr std::array<std::string_view, 4> fault_names{"timeout", "exit", "illegal", "tries"};

struct Match {
  Code secret;
  std::vector<Turn> turns = {};
  std::vector<float> seconds = {};            // For each move.
  std::optional<Fault> fault = std::nullopt;  // Nothing if the bot won.
  Message detail = {};
  std::string transcript = {};
};

// Starts the bot for each game, or under --reuse only after a failure.
class BotRunner {
 public:
  explicit BotRunner(const MatchRules& rules) : rules_(rules) {}

  Match play(Code secret);
  // Lets a bot that is still there leave by itself.
  void stop();

 private:
  void converse(Match& match, bool is_new);

  const MatchRules& rules_;
  std::unique_ptr<Child> bot_;
};

}  // namespace bulls
