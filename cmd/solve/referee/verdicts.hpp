// The likely cause of a bot's failure, and the flag for it.
#pragma once

#include <string_view>

#include "cmd/solve/referee/match.hpp"

namespace bulls {

// `is_new` says that the process was started for this game. It may be prodded, to see what it was
// waiting for.
Message why_silent(Child& bot, const MatchRules& rules, const Match& match,
                   std::string_view unfinished_line, bool is_new);
Message why_gone(Child& bot, const Match& match, bool is_new);
Message why_illegal(const MatchRules& rules, std::string_view line, const Message& objection);

}  // namespace bulls
