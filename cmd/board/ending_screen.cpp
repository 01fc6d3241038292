#include "cmd/board/ending_screen.hpp"

#include <algorithm>
#include <map>

#include "cmd/board/panels.hpp"
#include "cmd/ui/language.hpp"

namespace bulls::live {

using ui::tr;

NextStep EndingScreen::run(Screen& screen) {
  while (true) {
    Canvas canvas = screen.canvas();
    const Point least = smallest_window(scene_.board.notation);
    if (require_room(canvas, least.x, least.y + 2)) draw(canvas);
    const Input input = screen.show(canvas);
    if (input.goes_back() || input.is("q")) return {};
    if (input.key == Key::enter)
      return {scene_.what_enter_does.empty() ? NextStep::Kind::leave : NextStep::Kind::go_on};
    if (input.is("r") && may_retry()) return {NextStep::Kind::retry, turn()};
    handle(screen, input);
  }
}

void EndingScreen::handle(Screen& screen, const Input& input) {
  int selected = handling_.selected_turn.value_or(0) + scroll_steps(input, 6);
  if (input.part == Part::played_row) {
    selected = input.index;
    scene_.board.active_side = static_cast<std::size_t>(input.second_index);
  }
  if (input.key == Key::left || input.key == Key::right || input.key == Key::tab)
    scene_.board.active_side = (scene_.board.active_side + 1) % scene_.board.sides.size();
  handling_.selected_turn = std::clamp(selected, 0, std::max(0, turn_count() - 1));
  if (input.key != Key::none) notice_.reset();
  if (input.is("s") && scene_.share) notice_ = {tr("Share"), scene_.share()};
  if ((input.is("?") || input.part == Part::item) && scene_.page_on && turn_count() > 0)
    show_page(screen, note().title, [&](std::size_t width) {
      return scene_.page_on(scene_.board.active_side, turn(), width);
    });
  if (input.part == Part::option) show_page(screen, scene_.summary.title, scene_.summary.text);
}

const Note& EndingScreen::note() {
  const auto [entry, is_new] = notes_.try_emplace({scene_.board.active_side, turn()});
  if (is_new && scene_.note_on && turn_count() > 0)
    entry->second = scene_.note_on(scene_.board.active_side, turn());
  return notice_ ? *notice_ : entry->second;
}

void EndingScreen::draw(Canvas& canvas) {
  const Rect all = canvas.area();
  const Notation& notation = scene_.board.notation;
  const int width = std::min(all.width, 108);
  const bool has_two = scene_.board.sides.size() == 2 &&
                       2 * narrowest_turn_panel(tile_sizes.back(), notation) <= width;
  const int side_width = has_two ? width / 2 : width;
  const int rows = rows_wanted(scene_.board.sides[0], false);
  constexpr int usual_notes = 9;
  const int least_notes = std::min(usual_notes, all.height / 3 + 1);
  const auto is_usable = [&](const TileSize& size) {
    const int room_for_grades = size.height > 1 && !has_two ? 40 : 5;
    return narrowest_turn_panel(size, notation) + room_for_grades <= side_width &&
           (size.pitch == 1 || turn_panel_height(size, rows) + least_notes < all.height);
  };
  const auto* found = std::ranges::find_if(tile_sizes, is_usable);
  const TileSize size = found == tile_sizes.end() ? tile_sizes.back() : *found;
  const int upper = std::min(turn_panel_height(size, rows), all.height - 1 - least_notes);
  const int lower = std::min(all.height - 1 - upper, usual_notes + 2);
  const Point corner{(all.width - width) / 2, (all.height - 1 - upper - lower) / 2};
  for (std::size_t side = 0; side < scene_.board.sides.size(); ++side)
    if (has_two || side == scene_.board.active_side)
      draw_turn_panel(canvas,
                      {corner.x + (has_two ? static_cast<int>(side) * side_width : 0), corner.y,
                       side_width, upper},
                      size, scene_.board, side, handling_);

  const int summary_width = width >= 64 && !note().text.empty() ? width / 2 : width;
  const Rect summary{corner.x + width - summary_width, corner.y + upper, summary_width, lower};
  draw_summary(canvas, summary);
  if (summary_width < width || notice_) {
    const Rect rect{corner.x, summary.y, summary_width < width ? width - summary_width : width,
                    lower};
    canvas.panel(rect, note().title);
    canvas.paragraph(rect.shrunk(2, 1), note().text);
    canvas.on_click(rect, Input::on(Part::item, 0));
  }
  canvas.key_line(summary.bottom(), key_help(canvas.theme()));
}

void EndingScreen::draw_summary(Canvas& canvas, const Rect& rect) const {
  canvas.panel(rect, scene_.summary.title);
  canvas.paragraph(rect.shrunk(2, 1), scene_.summary.text);
  canvas.on_click(rect, Input::on(Part::option, 0));
  const int top = rect.y + note_height(scene_.summary, rect.width) - 1;
  const int rows = std::min(rect.bottom() - 1 - top, 5);
  if (scene_.wins.games() == 0 || rows < 3) return;
  // The first and the last bar take in all that lies beyond them.
  const int first = 8 - rows + (rows > 3 ? 0 : -1);
  const auto row_of = [&](std::size_t guesses) {
    return std::clamp(static_cast<int>(guesses) - first, 0, rows - 1);
  };
  std::map<int, std::uint64_t> games;
  std::uint64_t tallest = 1;
  for (const auto& [guesses, count] : scene_.wins.games_by_guesses)
    tallest = std::max(tallest, games[row_of(guesses)] += count);
  for (int row = 0; row < rows; ++row) {
    const int y = top + row;
    const auto length = static_cast<int>(
        (games[row] * static_cast<std::uint64_t>(std::max(rect.width - 16, 1)) + tallest - 1) /
        tallest);
    const std::string label =
        (row == 0 ? "1-" : "") + std::to_string(first + row) + (row + 1 == rows ? "+" : " ");
    const bool is_this_game =
        row == row_of(scene_.board.sides[0].turns.size()) && turn_count() > 0 &&
        scene_.board.notation.rules().is_win(scene_.board.sides[0].turns.back().answer);
    canvas.write_right({rect.x + 6, y}, label, Role::muted);
    canvas.fill({rect.x + 7, y, length, 1},
                canvas.theme().look(is_this_game ? Role::good : Role::bar),
                canvas.theme().glyph("▇", "#"));
    canvas.write({rect.x + 8 + length, y}, std::to_string(games[row]), Role::muted);
  }
}

std::vector<KeyHelp> EndingScreen::key_help(const Theme& theme) const {
  std::vector<KeyHelp> keys;
  if (!scene_.what_enter_does.empty())
    keys.push_back({tr("Enter"), scene_.what_enter_does, Input::of(Key::enter)});
  if (scene_.share) keys.push_back({"s", tr("share"), Input::typing("s")});
  if (may_retry()) keys.push_back({"r", tr("retry turn {}", turn()), Input::typing("r")});
  if (scene_.page_on && turn_count() > 0) keys.push_back({"?", tr("why"), Input::typing("?")});
  if (scene_.note_on && turn_count() > 1)
    keys.push_back({std::string(theme.glyph("↑↓", "^v")), tr("turns"), Input::of(Key::down)});
  keys.push_back({tr("Esc"), scene_.board.way_out, Input::of(Key::escape)});
  return keys;
}

}  // namespace bulls::live
