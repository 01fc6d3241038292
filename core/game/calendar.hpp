#pragma once

// Dates and times. They are in UTC unless they say otherwise, so that a daily number is the same
// everywhere.

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace bulls {

using Instant = std::chrono::sys_seconds;
using Day = std::chrono::sys_days;

constexpr Day day_of(Instant instant) {
  return std::chrono::floor<std::chrono::days>(instant);
}

// What the clock on the wall shows at an instant, as if that were UTC.
Instant local_time_of(Instant instant);

// 2026-03-01
std::string format_day(Day day);
enum class Period { week, month };
// As `2026-W09`, by ISO 8601, or `2026-03`.
std::string format_period(Day day, Period period);
std::optional<Day> parse_day(std::string_view text);
bool has_form_of_day(std::string_view text);

// 2026-03-01T23:59:00Z. The parser also takes an offset such as +01:00 for the Z.
std::string format_instant(Instant instant);
std::optional<Instant> parse_instant(std::string_view text);

}  // namespace bulls
