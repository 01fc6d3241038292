#include "cmd/reports/daily.hpp"
#include "cmd/activities/daily_game.hpp"
#include "cmd/activities/history.hpp"
#include "cmd/commands.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/escape_codes.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/result_code.hpp"

namespace bulls {
namespace {

void copy(ui::Console& console, const ui::Text& text) {
  console.flush();
  if (ui::offer_to_clipboard(console.encodable(text)))
    return console.print_to_stderr(
        ui::tr("The terminal was asked to copy it. Some do not allow that."));
  console.print_warning(
      msg("there is no terminal to copy it; pipe it to a clipboard program instead"));
}

// With a `name`, which may be empty, it is a result code that is shared.
Outcome share(ui::Console& console, Daily daily, bool copies, const Resources& resources,
              const std::optional<PersonName>& name) {
  const Store store = open_store(Store::Access::read);
  const std::optional<SavedGame> saved = store.daily(daily);
  if (!saved || !saved->game.is_over()) {
    throw Error(Failure::unfinished,
                msg("you have not finished the game of {}, so there is nothing to share",
                    format_day(day_of_number(daily.number))));
  }
  console.set_high_contrast(store.prefers_high_contrast());
  Game signed_game = saved->game;
  signed_game.player = name.value_or(PersonName());
  if (signed_game.player.empty() && console.for_people()) signed_game.player = store.player_name();
  const std::optional<Analysis> analysis =
      name ? std::nullopt
           : Analyst(resources, BookUse::all).analyze_quickly(saved->game.terms, saved->game.turns);
  const ui::Lines lines =
      name ? ui::Lines{result_code(signed_game)}
           : ui::share_text(console, saved->game, store.dailies(daily.kind), analysis);
  if (console.format() == ui::Format::json) {
    ui::Record record = daily_record(daily.number, &saved->game);
    ui::append(record, {{"hints", saved->game.hints}, {"text", ui::join(lines, "\n")}});
    if (name) ui::append(record, {{"code", lines[0]}, {"result", lines[0]}});
    if (analysis)
      ui::append(
          record,
          {{"loss", analysis->loss()}, {"luck", analysis->luck()}, {"exact", analysis->exact()}});
    ui::print_json(console, record);
  } else {
    console.print(lines);
  }
  if (copies) copy(console, ui::join(lines, "\n"));
  return Outcome::done;
}

}  // namespace

Task daily(cli::Arguments& arguments) {
  const Instant start = now();
  return PlayDaily{{daily_number_at(start), stated_daily_kind(arguments)},
                   start,
                   stated_session_options(arguments)};
}

Task daily_stats(cli::Arguments& arguments) {
  return [kind = stated_daily_kind(arguments)](ui::Console& console) {
    return show_daily_statistics(console, kind);
  };
}

Task daily_share(cli::Arguments& arguments) {
  const std::vector<std::string> operands = arguments.operands(0, 1);
  const std::int64_t today = daily_number_at(now());
  const std::int64_t number = operands.empty() ? today : parse_past_number(operands[0], today);
  const std::optional<std::string> stated = arguments.text(flags::signed_name);
  std::optional<PersonName> name;
  if (arguments.has(flags::as_code)) name = stated ? parse_player_name(*stated) : current_player();
  return [daily = Daily{number, stated_daily_kind(arguments)}, name,
          copies = arguments.has(flags::copy), resources = stated_resources(arguments)](
             ui::Console& console) { return share(console, daily, copies, resources, name); };
}

}  // namespace bulls
