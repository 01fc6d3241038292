// How a bot did under the referee.
#pragma once

#include <map>
#include <vector>

#include "cmd/solve/referee/match.hpp"
#include "cmd/ui/console.hpp"
#include "cmd/ui/record.hpp"
#include "core/rules/guess_counts.hpp"
#include "core/solver/options.hpp"

namespace bulls {

struct BotRecord {
  void add(const Rules& rules, const Match& match);

  std::size_t games = 0;
  std::size_t games_without_guess = 0;  // Games in which no guess ever came.
  GuessPolicy guess_policy =
      GuessPolicy::candidates;  // The narrowest that covers the guesses played.
  GuessCounts wins;
  std::vector<float> move_seconds;
  std::vector<Code> worst_secrets;
  std::vector<std::pair<Code, Fault>> failures;
  std::map<Fault, Match> first_of_each_fault;
};

ui::Record record_of_match(const MatchRules& rules, const Match& match);

// Which secrets were played.
enum class Draw { every_secret, sample, named };

void print_bot_record(ui::Console& console, const MatchRules& rules, const BotRecord& results,
                      Draw draw, const Resources& resources);
// One message for each kind of fault.
void report_faults(ui::Console& console, const MatchRules& rules, const BotRecord& results);

}  // namespace bulls
