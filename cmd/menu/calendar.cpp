#include "cmd/menu/calendar.hpp"

#include "cmd/activities/daily_game.hpp"
#include "cmd/activities/prompts.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/dialogs.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using live::Input;
using live::Role;
using ui::tr;

constexpr int day_width = 6;

std::pair<std::string_view, Role> mark_of(const live::Theme& theme, const Game* game) {
  if (game == nullptr) return {" ", Role::text};
  if (!game->is_over()) return {"?", Role::warning};
  return game->state() == State::won ? std::pair(theme.glyph("✓", "+"), Role::good)
                                     : std::pair(theme.glyph("×", "x"), Role::bad);
}

void draw_month(live::Canvas& canvas, const DailyGames& games, Daily daily, std::int64_t today) {
  const std::int64_t selected = daily.number;
  const auto game_of = [&](std::int64_t number) {
    return games.contains(number) ? &games.at(number) : nullptr;
  };
  const int pitch = canvas.area().height >= 22 ? 2 : 1;
  const int width = 7 * day_width + 3;
  const int height = 6 * pitch + 7;
  const live::Rect box{(canvas.area().width - width) / 2, (canvas.area().height - 1 - height) / 2,
                       width, height};
  const std::chrono::year_month_day date(day_of_number(selected));
  const std::chrono::year_month month = date.year() / date.month();
  canvas.panel(box, tr("Archive"));
  canvas.write_centred({box.x, box.y + 1, width, 1}, ui::name_of_month(month), Role::strong);
  canvas.button({box.x + 3, box.y + 1}, std::string(canvas.theme().glyph("‹", "<")), Role::button,
                Input::of(Key::page_up));
  canvas.button({box.right() - 6, box.y + 1}, std::string(canvas.theme().glyph("›", ">")),
                Role::button, Input::of(Key::page_down));
  const std::string weekdays = ui::names_of_weekdays();
  int x = box.x + 3;
  for (const std::string_view name : words(weekdays))
    canvas.write({std::exchange(x, x + day_width), box.y + 3}, name, Role::muted);

  auto place = static_cast<int>(std::chrono::weekday(Day(month / 1)).iso_encoding()) - 1;
  for (Day day = month / 1; day <= Day(month / std::chrono::last);
       day += std::chrono::days(1), ++place) {
    const std::int64_t number = number_of_day(day);
    const live::Point at{box.x + 2 + place % 7 * day_width, box.y + 3 + pitch + place / 7 * pitch};
    const auto [mark, role] = mark_of(canvas.theme(), game_of(number));
    const Role usual = number > today ? Role::frame : (number == today ? Role::accent : Role::text);
    const int end =
        canvas.write(at, formatted(" {:2}", unsigned{std::chrono::year_month_day(day).day()}),
                     number == selected ? Role::selected : usual);
    canvas.write({end, at.y}, mark, number == selected ? Role::selected : role);
    if (number <= today)
      canvas.on_click({at.x, at.y, day_width, 1},
                      Input::on(live::Part::item, static_cast<int>(number)));
  }
  const Game* game = game_of(selected);
  const std::string state = game == nullptr
                                ? ui::word_for("unplayed")
                                : tr("{}, {}", ui::word_for(name_in(state_names, game->state())),
                                     msg_n("{} guess", "{} guesses", game->turns.size()));
  canvas.write_centred({box.x + 1, box.bottom() - 2, width - 2, 1},
                       tr("{}: {}", ui::short_title_of(daily), state), Role::muted);
  canvas.key_line(box.bottom(),
                  std::array<live::KeyHelp, 4>{
                      {{tr("Enter"), game != nullptr && game->is_over() ? tr("look") : tr("start"),
                        Input::of(Key::enter)},
                       {tr("Arrows"), tr("move")},
                       {tr("PgUp"), tr("month"), Input::of(Key::page_up)},
                       {tr("Esc"), tr("menu"), Input::of(Key::escape)}}});
}

std::int64_t days_moved(Key key, std::int64_t number) {
  if (key == Key::left || key == Key::right) return key == Key::left ? -1 : 1;
  if (key == Key::up || key == Key::down) return key == Key::up ? -7 : 7;
  const bool goes_back = key == Key::page_up || key == Key::wheel_up;
  if (!goes_back && key != Key::page_down && key != Key::wheel_down) return 0;
  const std::chrono::year_month_day date(day_of_number(number));
  const auto month = date.year() / date.month() + std::chrono::months(goes_back ? -1 : 1);
  return number_of_day(std::min(Day(month / date.day()), Day(month / std::chrono::last))) - number;
}

}  // namespace

std::optional<std::int64_t> choose_day(ui::Console& console, Daily start) {
  auto [number, kind] = start;
  const std::int64_t today = daily_number_at(now());
  const DailyGames games = open_store(Store::Access::read).dailies(kind);
  const std::unique_ptr<live::Screen> screen = live::Screen::open(console);
  if (!screen) {
    constexpr std::int64_t days_shown = 45;
    ui::show_calendar(console, games, std::max<std::int64_t>(1, today - days_shown), today, now());
    const auto text =
        ask_text(console, "", tr("Type a date such as 2024-02-29, or a daily number."),
                 [&](const std::string& day) { parse_past_number(day, today); });
    return text ? std::optional(parse_past_number(*text, today)) : std::nullopt;
  }
  while (true) {
    live::Canvas canvas = screen->canvas();
    if (live::require_room(canvas, 7 * day_width + 3, 14))
      draw_month(canvas, games, {number, kind}, today);
    const Input input = screen->show(canvas);
    if (input.goes_back()) return std::nullopt;
    if (input.key == Key::enter) return number;
    if (input.part == live::Part::item) return input.index;
    number = std::clamp<std::int64_t>(number + days_moved(input.key, number), 1, today);
  }
}

}  // namespace bulls
