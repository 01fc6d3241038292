#include "core/game/daily.hpp"

#include <algorithm>
#include <numeric>

#include "core/game/saved_game.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr Day first_day = std::chrono::year(2024) / 1 / 1;
constexpr Day last_day = std::chrono::year(9999) / 12 / 31;

}  // namespace

std::int64_t number_of_day(Day day) {
  return (day - first_day).count() + 1;
}

Day day_of_number(std::int64_t number) {
  return first_day + std::chrono::days(number - 1);
}

std::chrono::seconds time_to_next_number(Instant now) {
  return day_of(now) + std::chrono::days(1) - now;
}

Code daily_secret(std::int64_t number) {
  constexpr std::uint64_t seed = 0x62756C6C73;  // "bulls"
  const Rules rules;
  const auto index = static_cast<std::uint64_t>(number - 1);
  std::vector<std::uint16_t> order(static_cast<std::size_t>(rules.secret_count()));
  std::iota(order.begin(), order.end(), 0);
  SplitMix64 random(seed + index / order.size());
  for (std::size_t k = order.size() - 1; k > 0; --k)
    std::swap(order[k], order[random.modulo(k + 1)]);
  return rules.secret_at(order[static_cast<std::size_t>(index % order.size())]);
}

Game daily_game(Mode mode, std::int64_t number) {
  Game game(mode, GameTerms{}, daily_secret(number));
  game.daily_number = number;
  return game;
}

std::int64_t parse_daily_number(std::string_view text) {
  std::optional<std::int64_t> number = parse_number<std::int64_t>(trim(text, "#"));
  if (const std::optional<Day> day = parse_day(text)) number = number_of_day(*day);
  if (!number && has_form_of_day(text))
    throw bad_input(msg("{} is not a day of the calendar", quote(text)));
  if (!number || *number > number_of_day(last_day)) {
    throw bad_input(msg("{} is neither a date (YYYY-MM-DD) nor a daily number", quote(text)));
  }
  if (*number < 1) {
    throw bad_input(msg("{} is before the first daily number, which is 1, on {}", quote(text),
                        format_day(first_day)));
  }
  return *number;
}

DailyGames one_game_a_day(std::vector<Game> games) {
  DailyGames by_number;
  for (Game& game : games) {
    const std::int64_t number = game.daily_number.value_or(0);
    const auto rival = by_number.find(number);
    if (rival == by_number.end() || stands_before(game, rival->second)) {
      by_number.insert_or_assign(number, std::move(game));
    }
  }
  return by_number;
}

bool may_count(const Game& game, Instant finish) {
  return game.traits().counts_for_streak && game.terms.level == Level::normal &&
         day_of(game.started) == game.date() &&
         day_of(finish) <= game.date() + std::chrono::days(1);
}

bool is_open_and_may_count(const Game& game, Instant now) {
  return !game.is_over() && may_count(game, now);
}

bool counts(const Game& game) {
  return game.finished && may_count(game, *game.finished);
}

Statistics statistics_of(const DailyGames& games, std::int64_t today) {
  Statistics statistics;
  std::map<std::int64_t, std::size_t> run_ending_on;
  for (const auto& [number, game] : games) {
    if (!counts(game) || number > today) continue;
    ++statistics.played;
    if (game.hints > 0) ++statistics.hinted;
    statistics.win_streak = game.state() == State::won ? statistics.win_streak + 1 : 0;
    std::size_t run = 0;
    if (game.state() == State::won) {
      statistics.wins.add(game.turns.size());
      const auto day_before = run_ending_on.find(number - 1);
      run = 1 + (day_before == run_ending_on.end() ? 0 : day_before->second);
    }
    run_ending_on[number] = run;
    statistics.best_streak = std::max(statistics.best_streak, run);
  }
  statistics.streak = run_ending_on[run_ending_on.contains(today) ? today : today - 1];
  return statistics;
}

}  // namespace bulls
