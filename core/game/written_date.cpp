#include "core/game/written_date.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/notation/tokens.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::array<std::string_view, 12> month_names{"jan january janv janvier",
                                                       "feb february fevr fevrier",
                                                       "mar march mars",
                                                       "apr april avr avril",
                                                       "may mai",
                                                       "jun june juin",
                                                       "jul july juil juillet",
                                                       "aug august aout",
                                                       "sep sept september septembre",
                                                       "oct october octobre",
                                                       "nov november novembre",
                                                       "dec december decembre"};

std::size_t value_of(std::string_view number) {
  return parse_number<std::size_t>(number).value_or(0);
}

std::optional<Day> day_from(std::string_view year, std::size_t month, std::string_view day) {
  return parse_day(
      formatted("{}{}-{:02}-{:02}", year.size() == 2 ? "20" : "", year, month, value_of(day)));
}

std::optional<Day> day_in(Tokens tokens) {
  std::vector<std::string_view> numbers;
  std::optional<std::size_t> month;
  for (const Token& token : tokens) {
    if (token.is_number()) numbers.push_back(token.text);
    if (!month) month = month_named(token.text);
  }
  if (numbers.size() != (month ? 2 : 3)) return std::nullopt;
  if (numbers[0].size() == 4)
    return day_from(numbers[0], month.value_or(value_of(numbers[1])), numbers.back());
  if (month) return day_from(numbers[1], *month, numbers[0]);
  const std::optional<Day> day_first = day_from(numbers[2], value_of(numbers[1]), numbers[0]);
  const std::optional<Day> month_first = day_from(numbers[2], value_of(numbers[0]), numbers[1]);
  // Nobody who writes full stops puts the month first. With hyphens a short year may come first.
  if (tokens[1].text == ".") return day_first;
  if (tokens[1].text == "-" && numbers[2].size() < 4) return std::nullopt;
  if (day_first && month_first && day_first != month_first) return std::nullopt;
  return day_first ? day_first : month_first;
}

// `tokens` start with the hours and a colon.
std::optional<Instant> instant_in(Day day, Tokens tokens) {
  const bool has_seconds = tokens.size() > 4 && tokens[3].text == ":";
  Tokens rest = tokens.subspan(has_seconds ? 5 : 3);
  if (rest.size() > 1 && rest[0].text == ".") rest = rest.subspan(2);
  std::string zone(text_of(rest));
  std::size_t hours = value_of(tokens[0].text);
  if (is_among(zone, "am pm")) hours = hours % 12 + (std::exchange(zone, "") == "pm" ? 12 : 0);
  const bool is_offset = !zone.empty() && !is_among(zone, "z utc gmt");
  const std::optional<Instant> instant =
      parse_instant(formatted("{}T{:02}:{}:{}{}", format_day(day), hours, tokens[2].text,
                              has_seconds ? tokens[4].text : "00", is_offset ? zone : "Z"));
  if (!instant || !zone.empty()) return instant;
  // The offset is taken at a first guess, since it may change in the hours between.
  const Instant guess = *instant - (local_time_of(*instant) - *instant);
  return *instant - (local_time_of(guess) - guess);
}

}  // namespace

std::optional<std::size_t> month_named(std::string_view word) {
  const auto* const found = std::ranges::find_if(
      month_names, [&](std::string_view names) { return is_among(word, names); });
  if (found == month_names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - month_names.begin()) + 1;
}

std::optional<WrittenDate> parse_written_date(std::string_view text) {
  const std::string folded = fold(text);
  const std::vector<Token> all = tokenize(folded);
  const auto colon =
      static_cast<std::size_t>(std::ranges::find(all, ":", &Token::text) - all.begin());
  const bool has_time = colon > 0 && colon + 1 < all.size();
  const std::optional<Day> day = day_in(Tokens(all).first(has_time ? colon - 1 : all.size()));
  if (!day) return std::nullopt;
  return WrittenDate{*day,
                     has_time ? instant_in(*day, Tokens(all).subspan(colon - 1)) : std::nullopt};
}

}  // namespace bulls
