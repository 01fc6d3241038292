#include "cmd/daily/daily.hpp"

#include "cmd/commands.hpp"
#include "cmd/system/clipboard.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/share_text.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::chrono::seconds time_to_next_number() {
  const Instant instant = now();
  return day_of(instant) + std::chrono::days(1) - instant;
}

void say_what_comes_next(ui::Console& console, const Store& store, const Game& game) {
  const std::int64_t today = daily_number_at(now());
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(time_to_next_number()).count();
  const std::string next =
      game.daily_number < today
          ? ui::tr("The next number is already out.")
          : ui::tr("The next number comes in {} h {} min.", minutes / 60, minutes % 60);
  if (!console.for_people()) return console.tell(next);
  const DailyGames games = store.dailies();
  const std::size_t streak = statistics_of(games, today).streak;
  console.say("");
  console.say(ui::share_text(console, game, games));
  console.say("");
  if (!counts(game)) console.say_wrapped(ui::tr("This game does not count in your statistics."));
  console.say_wrapped(
      ui::tr_n("Your streak is {} day. {}", "Your streak is {} days. {}", streak, next));
  console.say_wrapped(game.daily_number == today
                          ? ui::tr("'bulls daily share --copy' copies this result.")
                          : ui::tr("'bulls daily share {} --copy' copies this result.",
                                   game.daily_number.value_or(0)));
}

// Empty unless yesterday's game is open and can still count.
std::string reminder_of_yesterday(const Store& store, std::int64_t today, Instant instant) {
  const std::optional<SavedGame> saved = store.daily(today - 1);
  if (!saved || !is_open_and_may_count(saved->game, instant)) return {};
  return ui::tr(
      "Yesterday's game is unfinished, and still counts today; 'bulls archive play {}' resumes it.",
      format_day(saved->game.date()));
}

}  // namespace

std::int64_t daily_number_at(Instant instant) {
  const std::int64_t number = number_of_day(day_of(instant));
  if (number >= 1) return number;
  throw bad_input(msg("the clock says {}, but daily numbers start on {}",
                      format_day(day_of(instant)), format_day(day_of_number(1))));
}

std::int64_t parse_past_number(std::string_view text, std::int64_t today) {
  const std::string word = fold(text);
  if (word == "yesterday" || word == "hier")
    return parse_daily_number(format_day(day_of_number(today - 1)));
  const std::int64_t number = parse_daily_number(text);
  if (number <= today) return number;
  throw bad_input(msg("{} is in the future; today is {}, number {}", quote(text),
                      format_day(day_of_number(today)), today));
}

ui::Record daily_record(std::int64_t number, const Game* game) {
  return {{"number", number},
          {"date", format_day(day_of_number(number))},
          {"state", ui::Word{game == nullptr ? "unplayed" : name_in(state_names, game->state())}},
          {"guesses", game == nullptr ? ui::Value() : ui::Value(game->turns.size())}};
}

Outcome PlayDaily::operator()(ui::Console& console) const {
  const Mode mode = number == daily_number_at(start) ? Mode::daily : Mode::archive;
  Store store(data_folder(), Store::Access::write);
  const std::optional<SavedGame> saved = store.daily(number);
  ui::Prompt prompt(console);
  Session session(console, prompt, options, &store);
  if (saved && saved->game.is_over() && !console.for_people()) {
    ui::Record record = daily_record(number, &saved->game);
    record.insert(record.end(), {{"seconds_to_next", time_to_next_number().count()},
                                 {"secret", saved->game.notation().format(saved->game.secret)}});
    ui::print_record(console, record, 5);
  }
  const Game game =
      session.play(saved ? *saved : session.begin(daily_game(mode, number), start),
                   mode == Mode::daily ? reminder_of_yesterday(store, number, start) : "");
  const bool was_left_open = saved && is_open_and_may_count(saved->game, start);
  if (game.is_over() && (mode == Mode::daily || was_left_open))
    say_what_comes_next(console, store, game);
  return outcome_for(game);
}

namespace {

ui::Value win_rate(const Statistics& statistics, bool for_people) {
  if (statistics.played == 0) return {};
  const double rate =
      static_cast<double>(statistics.wins.games()) / static_cast<double>(statistics.played);
  return for_people ? ui::Value(ui::tr("{}%", ui::decimal(100 * rate, 0))) : ui::Value(rate);
}

Outcome show_statistics(ui::Console& console) {
  const std::int64_t today = number_of_day(day_of(now()));
  const Statistics statistics =
      statistics_of(Store(data_folder(), Store::Access::read).dailies(), today);
  const bool for_people = console.for_people();
  ui::print_pairs(console, {{"played", statistics.played},
                            {"won", statistics.wins.games()},
                            {"streak", statistics.streak},
                            {"best_streak", statistics.best_streak},
                            {"mean_guesses", ui::Rounded{statistics.wins.mean()}},
                            {"distribution", statistics.wins},
                            {"win_rate", win_rate(statistics, for_people)},
                            {"win_streak", statistics.win_streak},
                            {"hinted", statistics.hinted}});
  if (for_people && statistics.played == 0)
    console.say_wrapped(ui::tr("No daily game has counted yet; 'bulls daily' plays today's."));
  return Outcome::done;
}

void copy(ui::Console& console, const std::string& text) {
  console.flush();
  if (offer_to_clipboard(console.encodable(text)))
    return console.tell(ui::tr("The terminal was asked to copy it. Some do not allow that."));
  console.warn(msg("there is no terminal to copy it; pipe it to a clipboard program instead"));
}

Outcome share(ui::Console& console, std::int64_t number, bool copies) {
  const Store store(data_folder(), Store::Access::read);
  const std::optional<SavedGame> saved = store.daily(number);
  if (!saved || !saved->game.is_over()) {
    throw Error(Failure::unfinished,
                msg("you have not finished the game of {}, so there is nothing to share",
                    format_day(day_of_number(number))));
  }
  const ui::Lines lines = ui::share_text(console, saved->game, store.dailies());
  if (console.format() == ui::Format::json) {
    ui::Record record = daily_record(number, &saved->game);
    record.insert(record.end(), {{"hints", saved->game.hints}, {"text", ui::one_text(lines)}});
    ui::print_json(console, record);
  } else {
    console.say(lines);
  }
  if (copies) copy(console, ui::one_text(lines));
  return Outcome::done;
}

}  // namespace

Task daily(cli::Arguments& arguments) {
  const Instant start = now();
  return PlayDaily{daily_number_at(start), start, SessionOptions(arguments)};
}

Task daily_stats(cli::Arguments& /*arguments*/) {
  return show_statistics;
}

Task daily_share(cli::Arguments& arguments) {
  const std::vector<std::string> operands = arguments.operands(0, 1);
  const std::int64_t today = daily_number_at(now());
  const std::int64_t number = operands.empty() ? today : parse_past_number(operands[0], today);
  return [number, copies = arguments.has(flags::copy)](ui::Console& console) {
    return share(console, number, copies);
  };
}

}  // namespace bulls
