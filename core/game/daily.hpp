#pragma once

// The daily games, and the statistics that follow from playing them.

#include <map>
#include <span>

#include "core/game/game.hpp"
#include "core/rules/guess_counts.hpp"

namespace bulls {

// Number 1 is 2024-01-01. Earlier days have numbers below 1, and no secret.
std::int64_t number_of_day(Day day);
Day day_of_number(std::int64_t number);
std::chrono::seconds time_to_next_number(Instant now);

// Each has its own secrets, streak and statistics.
enum class DailyKind : std::uint8_t { bulls, mastermind, wordle, french_wordle };

struct DailyTraits {
  std::string_view rules;            // As `--rules` names them.
  std::optional<Language> language;  // Of its words.
};
inline constexpr std::array all_dailies{DailyTraits{"bulls", {}}, DailyTraits{"mastermind", {}},
                                        DailyTraits{"wordle", Language::english},
                                        DailyTraits{"wordle", Language::french}};

constexpr const DailyTraits& traits_of(DailyKind kind) {
  return all_dailies.at(static_cast<std::size_t>(kind));
}
constexpr DailyKind wordle_in(Language language) {
  return language == Language::french ? DailyKind::french_wordle : DailyKind::wordle;
}

// One day's game of one kind.
struct Daily {
  std::int64_t number;
  DailyKind kind = DailyKind::bulls;

  friend bool operator==(const Daily&, const Daily&) = default;
};

// In the usual symbols. This must never change: docs/formats.md has the definition.
std::string daily_secret(Daily daily);

// A daily or archive game, with no id yet. A Wordle needs the list of its language from `resolver`.
Game daily_game(Mode mode, Daily daily, const ListResolver& resolver = nullptr);

// Which daily a game on that number is, by the name of its rules and its secret. No list is needed,
// so the answer stays the same when one is corrected.
Daily daily_with(std::int64_t number, std::string_view rules, std::string_view secret);
// The game must have a daily number.
Daily daily_of(const Game& game);
// Whether its secret is that of its daily.
bool has_daily_secret(const Game& game);
// Whether these are the rules and tries of that kind, under whichever list.
bool are_terms_of(DailyKind kind, const RulesName& rules, std::size_t tries);

// A date or a number. Throws if it is neither, or is before the first.
std::int64_t parse_daily_number(std::string_view text);

// For each number of one kind that has a game, the one that stands for it.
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

// As they stand at `now`, without the games of later days.
Statistics statistics_of(const DailyGames& games, Instant now);

}  // namespace bulls
