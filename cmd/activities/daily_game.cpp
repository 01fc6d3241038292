#include "cmd/activities/daily_game.hpp"

#include "cmd/activities/practice.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

void print_what_comes_next(ui::Console& console, const Store& store, const Game& game,
                           const std::optional<Analysis>& analysis) {
  const std::string next = ui::next_number_in_words(game, now());
  if (!console.for_people()) return console.print_to_stderr(next);
  const auto [number, kind] = daily_of(game);
  const DailyGames games = store.dailies(kind);
  const std::size_t streak = statistics_of(games, now()).streak;
  console.print("");
  console.print(ui::share_text(console, game, games, analysis));
  console.print("");
  if (!counts(game)) console.print_wrapped(ui::tr("This game does not count in your statistics."));
  console.print_wrapped(
      ui::tr_n("Your streak is {} day. {}", "Your streak is {} days. {}", streak, next));
  const std::string day = number == daily_number_at(now()) ? "" : ' ' + std::to_string(number);
  console.print_wrapped(ui::tr("'{}' copies this result.",
                               ui::command_for(kind, "bulls daily share" + day + " --copy")));
}

// Empty unless yesterday's game is open and can still count.
std::string reminder_of_yesterday(const Store& store, Daily today, Instant instant) {
  const std::optional<SavedGame> saved = store.daily({today.number - 1, today.kind});
  if (!saved || !is_open_and_may_count(saved->game, instant)) return {};
  return ui::tr(
      "Yesterday's game is unfinished, and still counts today; '{}' resumes it.",
      ui::command_for(today.kind, "bulls archive play " + format_day(saved->game.date())));
}

}  // namespace

DailyKind stated_daily_kind(cli::Arguments& arguments) {
  const DailyKind kind = arguments.choice<DailyKind>(flags::daily_rules).value_or(DailyKind::bulls);
  const std::optional<Language> language = arguments.choice<Language>(flags::daily_words);
  arguments.require_with(flags::daily_words, kind == DailyKind::wordle, "--rules wordle");
  return kind == DailyKind::wordle ? wordle_in(language.value_or(ui::language())) : kind;
}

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
  const std::int64_t number = daily.number;
  const bool is_todays = number == daily_number_at(start);
  Store store = open_store(Store::Access::write);
  const std::optional<SavedGame> saved = store.daily(daily);
  ui::Prompt prompt(console);
  Session session(console, prompt, options, &store);
  if (saved && saved->game.is_over() && !console.for_people()) {
    ui::Record record = daily_record(number, &saved->game);
    ui::append(record, {{"seconds_to_next", time_to_next_number(now()).count()},
                        {"secret", saved->game.notation().format(saved->game.secret)}});
    ui::print_record(console, records::day, record, "seconds_to_next");
  }
  const ListResolver lists =
      built_in_lists(traits_of(daily.kind).language.value_or(ui::language()));
  const Mode mode = is_todays ? Mode::daily : Mode::archive;
  const Game game =
      session.play(saved ? *saved : session.begin(daily_game(mode, daily, lists), start),
                   is_todays ? reminder_of_yesterday(store, daily, start) : "", ui::tr("practise"));
  const bool was_left_open = saved && is_open_and_may_count(saved->game, start);
  if (game.is_over() && (is_todays || was_left_open))
    print_what_comes_next(console, store, game, session.analysis());
  follow_next_step(console, options, game, session.next_step());
  return outcome_for(game);
}

}  // namespace bulls
