#pragma once

// Dates as people and spreadsheets write them.

#include "core/game/calendar.hpp"

namespace bulls {

struct WrittenDate {
  Day day;
  std::optional<Instant> instant;  // If it has a time, which is local unless it names a zone.
};

// From 1. `word` is folded, and may be in any language, whole or shortened.
std::optional<std::size_t> month_named(std::string_view word);

// Nothing unless it can be just one day, so `25/12/2024` is read and `03/04/2024` is not.
std::optional<WrittenDate> parse_written_date(std::string_view text);

}  // namespace bulls
