#include "cmd/board/board.hpp"

#include <algorithm>
#include <future>

#include "cmd/board/panels.hpp"
#include "cmd/board/word_board.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"

namespace bulls::live {
namespace {

using namespace std::chrono_literals;
using ui::tr;

constexpr auto time_to_reveal = 200ms;

std::vector<KeyHelp> key_help(const BoardScene& scene, const Handling& handling) {
  const KeyHelp leave{tr("Esc"), scene.way_out, Input::of(Key::escape)};
  if (handling.selected_note)
    return {{tr("Space"), tr("change"), Input::typing(" ")},
            {tr("Arrows"), tr("move")},
            {"?", tr("help me"), Input::typing("?")},
            {tr("Tab"), tr("board"), Input::of(Key::tab)}};
  if (scene.input == RowInput::nothing)
    return {{tr("Enter"), tr("ready"), Input::of(Key::enter)}, leave};
  if (scene.input == RowInput::secret)
    return {{tr("Enter"), tr("done"), Input::of(Key::enter)}, leave};
  const bool takes_answer = scene.input == RowInput::answer;
  std::vector<KeyHelp> keys{
      {tr("Enter"), takes_answer ? tr("answer") : tr("guess"), Input::of(Key::enter)},
      {"?", tr("help me"), Input::typing("?")},
      {tr("Tab"), tr("notebook"), Input::of(Key::tab)}};
  const SideScene& side = scene.sides.at(scene.active_side);
  if (side.is_corner_a_switch) keys.push_back({"/", tr("level"), Input::typing("/")});
  if (scene.has_words_in_colours()) keys.push_back({"*", tr("contrast"), Input::typing("*")});
  if (!takes_answer && (!side.turns.empty() || scene.opening || scene.hint))
    keys.push_back({"=", scene.hint ? tr("take hint") : tr("copy"), Input::typing("=")});
  keys.push_back({":", tr("commands"), Input::typing(":")});
  keys.push_back(leave);
  return keys;
}

DrawnBoard draw_panels(Canvas& canvas, const Rect& room, const BoardScene& scene,
                       const Handling& handling) {
  const BoardLayout layout = lay_out_board(room, scene, handling);
  for (std::size_t side = 0; side < scene.sides.size(); ++side)
    if (!layout.sides.at(side).is_empty())
      draw_turn_panel(canvas, layout.sides.at(side), layout.tiles, scene, side, handling);
  if (!layout.notebook.is_empty()) draw_notebook(canvas, layout.notebook, scene, handling);
  if (!layout.keypad.is_empty()) draw_keypad(canvas, layout.keypad, scene, layout.keys);
  if (!layout.note.is_empty()) draw_note(canvas, layout.note, scene.note);
  return {
      {std::max(layout.sides[0].x, 0), layout.bottom() + (layout.tiles.height > 1 ? 1 : 0)},
      !layout.note.is_empty() && note_height(scene.note, layout.note.width) > layout.note.height};
}

}  // namespace

bool draw_board(Canvas& canvas, BoardScene scene, const Handling& handling, bool is_busy) {
  const Point least = smallest_window(scene.notation);
  if (!require_room(canvas, least.x, least.y)) return false;
  if (handling.selected_note && scene.note.role == Role::muted && !is_busy)
    scene.note.text =
        tr("The top row marks a symbol absent or present. Each row below is a position, where it "
           "may be, is not, or is.");
  const Rect all = canvas.area();
  const Rect room{0, 0, all.width, all.height - 1};
  const bool is_of_words = scene.has_words_in_colours() && scene.input != RowInput::secret;
  const auto [key_line, is_note_cut] = is_of_words ? draw_word_board(canvas, room, scene, handling)
                                                   : draw_panels(canvas, room, scene, handling);
  const int y = std::min(key_line.y, all.height - 1);
  if (handling.is_line_open) {
    const int x = key_line.x + 1;
    draw_line_editor(canvas, {x, y, all.width - x, 1},
                     scene.input == RowInput::answer ? tr("answer> ") : "", handling.line);
  } else if (is_busy) {
    canvas.key_line(y, std::array{KeyHelp{tr("Esc"), tr("cancel"), Input::of(Key::escape)}});
  } else if (!scene.way_out.empty()) {
    canvas.key_line(y, key_help(scene, handling));
  }
  return is_note_cut;
}

Board::Board(Screen& screen, Notation notation, std::vector<TypedCommand> commands,
             MarkKeys mark_keys)
    : screen_(screen),
      input_(std::move(notation), std::move(commands), std::move(mark_keys),
             [&screen](const Note& note) { show_page(screen, note.title, note.text); }) {}

Input Board::show(const BoardScene& scene, bool is_busy, std::chrono::milliseconds patience) {
  Canvas canvas = screen_.canvas();
  input_.handling().is_note_cut = draw_board(canvas, scene, input_.handling(), is_busy);
  return screen_.show(canvas, patience);
}

Request Board::next(const BoardScene& scene, const RowCheck& check) {
  const Handling& handling = input_.handling();
  while (true) {
    if (std::optional<Request> request = input_.take_request()) return std::move(*request);
    BoardScene shown = scene;
    if (const auto mistake =
            input_.complaint() || !check ? input_.complaint() : check(handling.row))
      shown.note = {tr("Careful"), ui::translate(*mistake), Role::warning};
    const bool is_revealing = reveal_pegs();
    input_.handle(show(shown, false, is_revealing ? 20ms : 500ms), scene);
  }
}

bool Board::reveal_pegs() {
  Handling& handling = input_.handling();
  const auto length = static_cast<int>(handling.row.size());
  const auto since_answer = Clock::now() - answered_;
  const bool is_revealing = since_answer < time_to_reveal;
  handling.pegs_revealed =
      is_revealing ? static_cast<int>(since_answer * length / time_to_reveal) + 1 : length;
  return is_revealing;
}

void Board::finish(BoardScene scene, const std::function<void()>& work) {
  const Clock::time_point end = Clock::now() + time_for_a_second_press;
  scene.input = RowInput::nothing;
  scene.way_out.clear();
  input_.handling().is_line_open = false;
  while (reveal_pegs()) show(scene, false, 20ms);
  show(scene, false, 0ms);
  work();
  Screen::drop_keys(std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now()));
}

void Board::wait_for(const std::function<void(Deadline)>& work, BoardScene scene) {
  std::atomic<bool> cancelled = false;
  const CancelOnInterrupt on_interrupt(cancelled);
  std::future<void> done = std::async(std::launch::async, work, Deadline().or_when(cancelled));
  input_.handling().pegs_revealed = max_length;
  scene.note = {"", tr("Thinking").append(screen_.theme().glyph("…", "...")), Role::muted};
  // The first pause keeps that note from flickering when the work is quick.
  for (auto pause = 20ms; done.wait_for(pause) != std::future_status::ready; pause = 0ms) {
    const Input input = show(scene, true, 20ms);
    if (input.key == Key::escape || input.key == Key::hang_up) cancelled = true;
    if (input.key != Key::escape) input_.handle(input, scene);
  }
  done.get();
}

void Board::start_next_row() {
  answered_ = Clock::now();
  input_.handling().turns_below = 0;
}

}  // namespace bulls::live
