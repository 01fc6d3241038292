#pragma once

// The daily number, and the statistics that follow from the games played on it.

#include <map>
#include <span>

#include "core/game/game.hpp"
#include "core/rules/guess_counts.hpp"

namespace bulls {

// Number 1 is 2024-01-01. Earlier days have numbers below 1, and no secret.
std::int64_t number_of_day(Day day);
Day day_of_number(std::int64_t number);
std::chrono::seconds time_to_next_number(Instant now);

// This must never change: docs/formats.md has the definition.
Code daily_secret(std::int64_t number);

// A daily or archive game for `number`, with no id yet.
Game daily_game(Mode mode, std::int64_t number);

// A date or a number. Throws if it is neither, or is before the first.
std::int64_t parse_daily_number(std::string_view text);

// For each number that has a game, the one that stands for it.
using DailyGames = std::map<std::int64_t, Game>;

DailyGames one_game_a_day(std::vector<Game> games);

// Whether the game is part of the statistics.
bool counts(const Game& game);
// Whether it would, if it ended at `finish`.
bool may_count(const Game& game, Instant finish);
bool is_open_and_may_count(const Game& game, Instant now);

struct Statistics {
  std::size_t played = 0;
  std::size_t streak = 0;
  std::size_t best_streak = 0;
  std::size_t win_streak = 0;  // A missed day does not end it.
  std::size_t hinted = 0;
  GuessCounts wins;
};

Statistics statistics_of(const DailyGames& games, std::int64_t today);

}  // namespace bulls
