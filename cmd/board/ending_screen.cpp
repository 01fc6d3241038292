#include "cmd/board/ending_screen.hpp"

#include <algorithm>

#include "cmd/board/panels.hpp"
#include "cmd/ui/language.hpp"

namespace bulls::live {
namespace {

using ui::tr;

constexpr int narrowest_note = 32;
constexpr int fewest_bars = 4;
constexpr int most_bars = 7;

struct EndingLayout {
  TileSize tiles;
  Rect turns;  // Two sides share it, if they fit.
  Rect notes;
  bool has_both_sides;

  [[nodiscard]] bool has_notes_beside() const { return notes.y == turns.y; }
};

// With the largest tiles that fit. The notes go beside the turns if that keeps the rows apart.
EndingLayout lay_out_ending(const Rect& room, const EndingScene& scene) {
  const Notation& notation = scene.board.notation;
  const int width = std::min(room.width, 108);
  const int left = (room.width - width) / 2;
  const bool has_two = scene.board.sides.size() == 2 &&
                       2 * narrowest_turn_panel(tile_sizes.back(), notation) <= width;
  const int rows = rows_wanted(scene.board.sides[0], false);
  const int least_notes = std::min(8, room.height / 3 + 1);
  const auto with_notes_below = [&](const TileSize& size) -> EndingLayout {
    // A long text has all the room that the turns leave.
    const int usual = width > 100 && !scene.wins.lost ? 8 : 11;
    const int wanted =
        std::max(usual, scene.outcome.text.empty() ? note_height(scene.summary, width) : 0);
    const int upper = std::min(turn_panel_height(size, rows), room.height - least_notes);
    const int lower = std::min(room.height - upper, wanted);
    const int top = (room.height - upper - lower) / 2;
    return {size, {left, top, width, upper}, {left, top + upper, width, lower}, has_two};
  };
  for (const TileSize& size : tile_sizes) {
    const int least_width = narrowest_turn_panel(size, notation);
    const int height = turn_panel_height(size, rows);
    const int room_for_grades = size.height > 1 && !has_two ? 40 : 5;
    if (least_width + room_for_grades <= width / (has_two ? 2 : 1) &&
        (size.pitch == 1 || height + least_notes <= room.height))
      return with_notes_below(size);
    const int notes = std::max(narrowest_note, width / 3);
    constexpr int room_for_losses = 10;
    if (!has_two && height <= room.height && least_width + room_for_losses + notes <= width) {
      const int tall = std::min(room.height, std::max(height, 23));
      const Rect turns{left, (room.height - tall) / 2, width - notes, tall};
      return {size, turns, {turns.right(), turns.y, notes, tall}, false};
    }
  }
  return with_notes_below(tile_sizes.back());
}

// The first bar takes in all quicker wins, the one before the last any slower ones, and the last
// has the games that were lost.
void draw_chart(Canvas& canvas, const Rect& rect, const EndingScene& scene) {
  const SideScene& side = scene.board.sides[0];
  const int lost_row = std::min(rect.height, most_bars) - 1;
  const int tries = static_cast<int>(side.tries.value_or(max_turns));
  const int last = std::max(std::min(tries, 7), lost_row);
  const int first = last - lost_row + 1;
  const auto row_of = [&](std::size_t guesses) {
    return std::clamp(static_cast<int>(guesses) - first, 0, lost_row - 1);
  };
  std::map<int, std::uint64_t> games{{lost_row, scene.wins.lost.value_or(0)}};
  std::uint64_t tallest = std::max<std::uint64_t>(games[lost_row], 1);
  for (const auto& [guesses, count] : scene.wins.games_by_guesses)
    tallest = std::max(tallest, games[row_of(guesses)] += count);
  const bool is_won =
      !side.turns.empty() && scene.board.notation.rules().is_win(side.turns.back().answer);
  const int this_game = is_won ? row_of(side.turns.size()) : lost_row;
  for (int row = 0; row <= lost_row; ++row) {
    const int y = rect.y + row;
    const auto room = static_cast<std::uint64_t>(std::max(rect.width - 14, 1));
    const auto length = static_cast<int>((games[row] * room + tallest - 1) / tallest);
    const std::string label = (row == 0 && first > 1 ? "1-" : "") + std::to_string(first + row) +
                              (first + row == last && last < tries ? "+" : " ");
    canvas.write_right({rect.x + 7, y}, row == lost_row ? ui::word_for("lost") + ' ' : label,
                       Role::muted);
    canvas.fill(
        {rect.x + 8, y, length, 1},
        canvas.theme().look(row != this_game ? Role::bar : (is_won ? Role::good : Role::bad)),
        canvas.theme().glyph("▇", "#"));
    canvas.write({rect.x + 9 + length, y}, std::to_string(games[row]), Role::muted);
  }
}

Note joined(const Note& first, const Note& second) {
  if (first.text.empty() || second.text.empty()) return first.text.empty() ? second : first;
  return {first.title, first.text + "\n\n" + second.text};
}

}  // namespace

EndingScreen::EndingScreen(EndingScene scene) : scene_(std::move(scene)) {
  select(static_cast<int>(scene_.first_selected.value_or(0)));
}

NextStep EndingScreen::run(Screen& screen) {
  Screen::drop_keys();
  while (true) {
    Canvas canvas = screen.canvas();
    const Point least = smallest_window(scene_.board.notation);
    if (require_room(canvas, least.x, least.y + 2)) draw(canvas);
    const Input input = screen.show(canvas);
    if (input.goes_back() || input.is("q")) return {};
    if (input.key == Key::enter)
      return {scene_.what_enter_does.empty() ? NextStep::Kind::leave : NextStep::Kind::go_on};
    if (input.is("r") && may_retry()) return {NextStep::Kind::retry, turn()};
    if (input.key != Key::none) handle(screen, input);
  }
}

void EndingScreen::select(int turn) {
  const int places = turn_count() + 1;
  const int place = (turn % places + places) % places;
  handling_.selected_turn = place > 0 ? std::optional(place - 1) : std::nullopt;
}

std::size_t EndingScreen::turn() const {
  return handling_.selected_turn ? static_cast<std::size_t>(*handling_.selected_turn) + 1
                                 : scene_.costliest_turn.value_or(1);
}

void EndingScreen::handle(Screen& screen, const Input& input) {
  notice_.reset();
  BoardScene& board = scene_.board;
  const bool scrolls_text = input.key == Key::page_down || input.part == Part::long_note ||
                            (scroll_steps(input, 0) > 0 && !scene_.note_on);
  if (scrolls_text && !cut_text_.text.empty())
    return show_page(screen, cut_text_.title, cut_text_.text);
  const int selected = handling_.selected_turn.value_or(-1) + 1;
  if (input.part == Part::played_row) {
    board.active_side = static_cast<std::size_t>(input.second_index);
    select(input.index + 1);
  } else if (input.key == Key::left || input.key == Key::right || input.key == Key::tab) {
    board.active_side = (board.active_side + 1) % board.sides.size();
    select(std::min(std::max(selected, board.sides.size() > 1 ? 1 : 0), turn_count()));
  } else if (input.is("c") && scene_.costliest_turn) {
    board.active_side = 0;
    select(static_cast<int>(*scene_.costliest_turn));
  } else if (input.is("s") && scene_.share) {
    notice_ = {tr("Share"), scene_.share()};
  } else if ((input.is("?") || input.part == Part::item) && scene_.page_on && turn_count() > 0) {
    select(static_cast<int>(turn()));
    show_page(screen, note().title,
              [&](std::size_t width) { return scene_.page_on(board.active_side, turn(), width); });
  } else if (const int steps = scroll_steps(input, 6); std::abs(steps) > 1) {
    select(std::clamp(selected + steps, 0, turn_count()));
  } else {
    select(selected + steps);
  }
}

const Note& EndingScreen::note() {
  if (notice_) return *notice_;
  if (!handling_.selected_turn || !scene_.note_on) return scene_.outcome;
  const auto [entry, is_new] = notes_.try_emplace({scene_.board.active_side, turn()});
  if (is_new) entry->second = scene_.note_on(scene_.board.active_side, turn());
  return entry->second;
}

void EndingScreen::draw(Canvas& canvas) {
  const EndingLayout layout =
      lay_out_ending({0, 0, canvas.area().width, canvas.area().height - 1}, scene_);
  for (std::size_t side = 0; side < scene_.board.sides.size(); ++side) {
    Rect rect = layout.turns;
    if (layout.has_both_sides) {
      rect.width /= 2;
      rect.x += static_cast<int>(side) * rect.width;
    }
    if (layout.has_both_sides || side == scene_.board.active_side)
      draw_turn_panel(canvas, rect, layout.tiles, scene_.board, side, handling_);
  }

  cut_text_ = {};
  Rect first = layout.notes;
  Rect second = layout.notes;
  const bool has_chart = scene_.wins.lost.has_value();
  if (note().text.empty() || scene_.summary.text.empty() ||
      (!layout.has_notes_beside() && first.width < 2 * narrowest_note)) {
    draw_text(canvas, first, joined(note(), scene_.summary));
  } else {
    if (layout.has_notes_beside()) {
      second.height =
          std::min(note_height(scene_.summary, second.width) + (has_chart ? most_bars : 0),
                   first.height / 2);
      first.height -= second.height;
      second.y = first.bottom();
    } else {
      first.width = first.width / 2 - (has_chart ? 2 : 0);
      second = {first.right(), first.y, second.width - first.width, first.height};
    }
    if (handling_.selected_turn) canvas.on_click(first, Input::on(Part::item, 0));
    draw_text(canvas, first, note());
    draw_text(canvas, second, scene_.summary);
    const int taken = note_height(scene_.summary, second.width);
    if (has_chart && second.height - taken >= fewest_bars)
      draw_chart(canvas,
                 {second.x + 2, second.y + taken - 1, second.width - 4, second.height - taken},
                 scene_);
  }
  canvas.key_line(layout.notes.bottom(), key_help(canvas.theme()));
}

void EndingScreen::draw_text(Canvas& canvas, const Rect& rect, const Note& note) {
  draw_note(canvas, rect, note);
  if (note_height(note, rect.width) > rect.height) cut_text_ = joined(cut_text_, note);
}

std::vector<KeyHelp> EndingScreen::key_help(const Theme& theme) const {
  std::vector<KeyHelp> keys;
  if (!scene_.what_enter_does.empty())
    keys.push_back({tr("Enter"), scene_.what_enter_does, Input::of(Key::enter)});
  if (scene_.share) keys.push_back({"s", tr("share"), Input::typing("s")});
  if (may_retry() && (scene_.costliest_turn || handling_.selected_turn))
    keys.push_back({"r", tr("retry turn {}", turn()), Input::typing("r")});
  if (scene_.costliest_turn && !handling_.selected_turn)
    keys.push_back({"c", tr("costliest turn"), Input::typing("c")});
  if (scene_.page_on && handling_.selected_turn)
    keys.push_back({"?", tr("why"), Input::typing("?")});
  if (scene_.note_on && turn_count() > 0)
    keys.push_back({std::string(theme.glyph("↑↓", "^v")), tr("turns"), Input::of(Key::down)});
  keys.push_back({tr("Esc"), scene_.board.way_out, Input::of(Key::escape)});
  return keys;
}

}  // namespace bulls::live
