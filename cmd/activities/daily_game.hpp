#pragma once

#include "cmd/activities/session.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/daily.hpp"

namespace bulls {

DailyKind stated_daily_kind(cli::Arguments& arguments);

// Throws if the clock is before the first daily number.
std::int64_t daily_number_at(Instant instant);

// `yesterday`, or a date or number that is not in the future.
std::int64_t parse_past_number(std::string_view text, std::int64_t today);

// `game` is null for a day that was not played.
ui::Record daily_record(std::int64_t number, const Game* game);

// Plays or resumes one daily, or shows how it ended.
struct PlayDaily {
  Daily daily;
  Instant start;
  SessionOptions options;

  Outcome operator()(ui::Console& console) const;
};

}  // namespace bulls
