#include "core/game/daily.hpp"
#include "core/game/dealing.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

Game game_with(std::string_view rules, std::string_view secret, std::string_view guesses,
               Level level = Level::normal) {
  const Notation notation(parse_rules(rules));
  Game game(Mode::play, {notation.rules()}, notation.parse_secret(secret));
  game.terms.level = level;
  for (const std::string_view guess : words(guesses)) game.play(notation.parse_guess(guess), {});
  return game;
}

std::string marks_of(const Game& game) {
  return game.notebook.to_text().substr(0, game.rules().symbols);
}

TEST_CASE("the last try can win, and easy has no last try") {
  const std::string nine_misses = "1111 1111 1111 1111 1111 1111 1111 1111 1111 ";
  CHECK(game_with("mastermind", "1234", nine_misses + "1234").state() == State::won);
  CHECK(game_with("mastermind", "1234", nine_misses + "1111").state() == State::lost);
  CHECK(game_with("mastermind", "1234", nine_misses + nine_misses, Level::easy).state() ==
        State::playing);
  CHECK_ERROR(game_with("bulls", "4271", "1234").choose_level(Level::easy),
              "after the first guess");
}

TEST_CASE("the notebook marks only what one answer makes certain") {
  CHECK(marks_of(game_with("bulls", "4271", "1234")) == "..........");
  CHECK(marks_of(game_with("bulls", "4271", "5689")) == ".....--.--");
  CHECK(marks_of(game_with("bulls", "4271", "1247")) == "-++-+--+--");
  CHECK(marks_of(game_with("mastermind", "1162", "3_4_")) == "..--..");
  CHECK(marks_of(game_with("mastermind", "1162", "2231", Level::easy)) == "++-...");
}

TEST_CASE("an evil secret keeps the largest part, and yields only when cornered") {
  Game game = game_with("bulls", "0123", "");
  const Notation notation(game.rules());
  game.secret = evil_secret(game.terms.variant(), possible_secrets(game.rules()),
                            notation.parse_guess("0123"));
  game.play(notation.parse_guess("0123"), {});
  CHECK(game.turns[0].answer == Answer{0, 1});
  const Secrets two{notation.parse_guess("1456"), notation.parse_guess("1457")};
  game.secret = evil_secret(game.terms.variant(), two, two[0]);
  CHECK(game.secret == two[1]);
}

TEST_CASE("daily numbers") {
  for (TestRow& row : test_table("daily.tsv")) {
    const std::int64_t number = std::stoll(row["number"]);
    CHECK(parse_daily_number(row["date"]) == number);
    CHECK(format_day(day_of_number(number)) == row["date"]);
    CHECK(daily_secret({number}) == row["secret"]);
  }
  CHECK_ERROR(parse_daily_number("2025-02-29"), "not a day of the calendar");
  CHECK_ERROR(parse_daily_number("2023-12-31"), "before the first");
  CHECK(parse_instant("2026-03-02T00:59:00+01:00") == parse_instant("2026-03-01T23:59:00Z"));
  CHECK(!parse_instant("2026-03-01T24:00:00Z"));
}

Instant noon_of(std::int64_t number) {
  return day_of_number(number) + std::chrono::hours(12);
}

Game daily_played(std::int64_t number, bool won, int days_late = 0, int hour = 12) {
  Game game = daily_game(Mode::daily, {number});
  game.started = day_of_number(number) + std::chrono::hours(hour);
  const Instant end = game.started + std::chrono::days(days_late);
  if (won) {
    game.play(game.secret, end);
  } else {
    game.give_up(end);
  }
  return game;
}

TEST_CASE("the streak ends today, or yesterday while today is open") {
  const DailyGames games =
      one_game_a_day({daily_played(1, true), daily_played(2, true), daily_played(3, true, 1),
                      daily_played(5, true), daily_played(6, true), daily_played(7, false),
                      daily_played(8, true, 2)});
  CHECK(statistics_of(games, noon_of(3)).streak == 3);
  CHECK(statistics_of(games, noon_of(4)).streak == 3);
  CHECK(statistics_of(games, noon_of(6)).streak == 2);
  CHECK(statistics_of(games, noon_of(7)).streak == 0);
  CHECK(statistics_of(games, noon_of(8)).streak == 0);
  CHECK(statistics_of(games, noon_of(8)).best_streak == 3);
  CHECK(statistics_of(games, noon_of(8)).played == 6);
}

TEST_CASE("a streak survives one skipped number between games less than 30 hours apart") {
  using std::chrono::hours;
  const auto streak = [](int hour_before, std::int64_t number, int hour_after) {
    const Game after = daily_played(number, true, 0, hour_after);
    return statistics_of(one_game_a_day({daily_played(1, true, 0, hour_before), after}),
                         after.started)
        .streak;
  };
  CHECK(streak(23, 3, 4) == 2);
  CHECK(streak(23, 3, 5) == 1);
  CHECK(streak(23, 4, 0) == 1);
  const DailyGames lost_between = one_game_a_day(
      {daily_played(1, true, 0, 23), daily_played(2, false), daily_played(3, true, 0, 1)});
  CHECK(statistics_of(lost_between, noon_of(3)).streak == 1);

  // It lasts for as long as a game could still save it, or has begun in time to.
  DailyGames games = one_game_a_day({daily_played(1, true, 0, 23)});
  CHECK(statistics_of(games, day_of_number(3) + hours(4)).streak == 1);
  CHECK(statistics_of(games, day_of_number(3) + hours(5)).streak == 0);
  games.emplace(3, daily_game(Mode::daily, {3})).first->second.started = day_of_number(3);
  CHECK(statistics_of(games, noon_of(3)).streak == 1);
}

TEST_CASE("of two games for a day, the finished one begun first counts") {
  Game unfinished = daily_game(Mode::daily, {1});
  unfinished.started = day_of_number(1);
  const Statistics statistics = statistics_of(
      one_game_a_day({unfinished, daily_played(1, true, 0, 9), daily_played(1, false, 0, 8)}),
      noon_of(1));
  CHECK(statistics.played == 1);
  CHECK(statistics.wins.games() == 0);
}

}  // namespace
}  // namespace bulls
