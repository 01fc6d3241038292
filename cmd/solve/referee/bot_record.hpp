// How a bot did under the referee.
#pragma once

#include <map>
#include <vector>

#include "cmd/solve/referee/match.hpp"
#include "cmd/ui/console.hpp"
#include "core/rules/guess_counts.hpp"
#include "core/solver/options.hpp"

namespace bulls {

struct BotRecord {
  void add(const Rules& rules, const Match& match);

  std::size_t games = 0;
  std::size_t mute = 0;             // Games in which no guess ever came.
  Among among = Among::candidates;  // The narrowest that covers the guesses played.
  GuessCounts wins;
  std::vector<float> move_seconds;
  std::vector<Code> worst_secrets;
  std::vector<std::pair<Code, Fault>> failures;
  std::map<Fault, Match> first_of_each_fault;
};

// `has_every_secret` says that each was played once.
void print_bot_record(ui::Console& console, const MatchRules& rules, const BotRecord& card,
                      bool has_every_secret, const Resources& resources);

}  // namespace bulls
