#include "core/game/calendar.hpp"

#include <algorithm>
#include <ctime>

#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// In `pattern`, 9 stands for any digit.
bool has_form(std::string_view text, std::string_view pattern) {
  return std::equal(text.begin(), text.end(), pattern.begin(), pattern.end(),
                    [](char c, char wanted) { return wanted == '9' ? is_digit(c) : c == wanted; });
}

unsigned digits_at(std::string_view text, std::size_t first, std::size_t digits = 2) {
  return parse_number<unsigned>(text.substr(first, digits)).value_or(0);
}

std::optional<std::chrono::minutes> parse_hours_and_minutes(std::string_view text) {
  if (!has_form(text, "99:99") || digits_at(text, 0) > 23 || digits_at(text, 3) > 59)
    return std::nullopt;
  return std::chrono::minutes(60 * digits_at(text, 0) + digits_at(text, 3));
}

}  // namespace

Instant local_time_of(Instant instant) {
  const std::time_t time = instant.time_since_epoch().count();
  std::tm local{};
  return localtime_r(&time, &local) != nullptr ? instant + std::chrono::seconds(local.tm_gmtoff)
                                               : instant;
}

std::string format_day(Day day) {
  const std::chrono::year_month_day date(day);
  return formatted("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                   unsigned{date.day()});
}

bool has_form_of_day(std::string_view text) {
  return has_form(text, "9999-99-99");
}

std::string format_period(Day day, Period period) {
  using namespace std::chrono;
  if (period == Period::month) return format_day(day).substr(0, 7);
  // A week belongs to the year of its Thursday.
  const Day thursday = day + days(4) - days(weekday(day).iso_encoding());
  const year its_year = year_month_day(thursday).year();
  return formatted("{}-W{:02}", static_cast<int>(its_year),
                   (thursday - Day(its_year / January / 1)).count() / 7 + 1);
}

std::optional<Day> parse_day(std::string_view text) {
  if (!has_form_of_day(text)) return std::nullopt;
  const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(digits_at(text, 0, 4))),
                                         std::chrono::month(digits_at(text, 5)),
                                         std::chrono::day(digits_at(text, 8)));
  return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

std::string format_instant(Instant instant) {
  const std::chrono::hh_mm_ss time(instant - day_of(instant));
  return formatted("{}T{:02}:{:02}:{:02}Z", format_day(day_of(instant)), time.hours().count(),
                   time.minutes().count(), time.seconds().count());
}

std::optional<Instant> parse_instant(std::string_view text) {
  if (text.size() < 20 || !has_form(text.substr(10, 9), "T99:99:99")) return std::nullopt;
  const std::optional<Day> day = parse_day(text.substr(0, 10));
  const auto time = parse_hours_and_minutes(text.substr(11, 5));
  if (!day || !time || digits_at(text, 17) > 59) return std::nullopt;
  const Instant local = *day + *time + std::chrono::seconds(digits_at(text, 17));
  const std::string_view zone = text.substr(19);
  if (zone == "Z") return local;
  const auto offset = parse_hours_and_minutes(zone.substr(1));
  if (!offset || (zone[0] != '+' && zone[0] != '-')) return std::nullopt;
  return zone[0] == '+' ? local - *offset : local + *offset;
}

}  // namespace bulls
