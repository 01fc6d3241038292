#include "core/game/daily.hpp"

#include <algorithm>
#include <numeric>

#include "core/game/saved_game.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/words/built_in_lists.hpp"

namespace bulls {
namespace {

constexpr Day first_day = std::chrono::year(2024) / 1 / 1;
constexpr Day last_day = std::chrono::year(9999) / 12 / 31;

// Every secret comes once, in a shuffled order, before any comes again.
Code shuffled_secret(const Rules& rules, std::uint64_t seed, std::uint64_t index) {
  std::vector<std::uint16_t> order(static_cast<std::size_t>(rules.secret_count()));
  std::iota(order.begin(), order.end(), 0);
  SplitMix64 random(seed + index / order.size());
  for (std::size_t k = order.size() - 1; k > 0; --k)
    std::swap(order[k], order[random.modulo(k + 1)]);
  return rules.secret_at(order[static_cast<std::size_t>(index % order.size())]);
}

// The day turns at breakfast time in Asia, where playing every morning can skip a number.
constexpr std::chrono::hours longest_gap{30};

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

std::string daily_secret(Daily daily) {
  constexpr std::uint64_t seed_of_bulls = 0x62756C6C73;     // "bulls"
  constexpr std::uint64_t seed_of_mastermind = 0x70656773;  // "pegs"
  const DailyTraits& traits = traits_of(daily.kind);
  const auto index = static_cast<std::uint64_t>(daily.number - 1);
  if (traits.language) return std::string(daily_word(*traits.language, index));
  const NamedRules rules = parse_rules(traits.rules);
  return Notation(rules).format(shuffled_secret(
      rules, daily.kind == DailyKind::bulls ? seed_of_bulls : seed_of_mastermind, index));
}

Game daily_game(Mode mode, Daily daily, const ListResolver& resolver) {
  const GameTerms terms =
      GameTerms{}.with(StatedTerms::named(traits_of(daily.kind).rules, resolver));
  Game game(mode, terms, Notation(terms.rules).parse_secret(daily_secret(daily)));
  game.daily_number = daily.number;
  return game;
}

Daily daily_with(std::int64_t number, std::string_view rules, std::string_view secret) {
  if (!rules.starts_with("words"))
    return {number, rules == "mastermind" ? DailyKind::mastermind : DailyKind::bulls};
  const Daily french{number, DailyKind::french_wordle};
  return secret == daily_secret(french) ? french : Daily{number, DailyKind::wordle};
}

Daily daily_of(const Game& game) {
  return daily_with(game.daily_number.value(), game.rules().name(),
                    Notation(game.rules()).format(game.secret));
}

bool has_daily_secret(const Game& game) {
  return Notation(game.rules()).format(game.secret) == daily_secret(daily_of(game));
}

bool are_terms_of(DailyKind kind, const RulesName& rules, std::size_t tries) {
  const RulesName own = parse_rules_name(traits_of(kind).rules);
  return rules.name() == own.name() && rules.rules == own.rules &&
         tries == own.tries.value_or(own.rules.default_tries());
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

Statistics statistics_of(const DailyGames& games, Instant now) {
  const std::int64_t today = number_of_day(day_of(now));
  Statistics statistics;
  const Game* last = nullptr;
  // Whether a game of that number, begun at that time, would carry on from the last that counts.
  const auto follows_last = [&](std::int64_t number, Instant start) {
    if (last == nullptr) return false;
    const std::int64_t days = number - last->daily_number.value();
    return days <= 1 || (days == 2 && start - last->started < longest_gap);
  };
  for (const auto& [number, game] : games) {
    if (!counts(game) || number > today) continue;
    ++statistics.played;
    if (game.hints > 0) ++statistics.hinted;
    const bool is_won = game.state() == State::won;
    if (is_won) statistics.wins.add(game.turns.size());
    if (!follows_last(number, game.started)) statistics.streak = 0;
    statistics.streak = is_won ? statistics.streak + 1 : 0;
    statistics.win_streak = is_won ? statistics.win_streak + 1 : 0;
    statistics.best_streak = std::max(statistics.best_streak, statistics.streak);
    last = &game;
  }
  statistics.wins.lost = statistics.played - statistics.wins.games();
  const auto open = games.find(today);
  const bool has_begun = open != games.end() && is_open_and_may_count(open->second, now);
  if (!follows_last(today, has_begun ? open->second.started : now)) statistics.streak = 0;
  return statistics;
}

}  // namespace bulls
