#include "cmd/board/board.hpp"

#include <algorithm>
#include <future>

#include "cmd/board/panels.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using namespace std::chrono_literals;
using ui::tr;

constexpr auto time_to_reveal = 200ms;

}  // namespace

Board::Board(Screen& screen, Notation notation, std::vector<TypedCommand> commands,
             MarkKeys mark_keys)
    : screen_(screen),
      notation_(std::move(notation)),
      commands_(std::move(commands)),
      mark_keys_(std::move(mark_keys)) {
  clear_row();
}

Request Board::next(const BoardScene& scene, const RowCheck& check) {
  while (requests_.empty()) {
    const std::optional<Message> mistake = complaint_ || !check ? complaint_ : check(handling_.row);
    const auto since_answer = Clock::now() - answered_;
    const bool is_revealing = since_answer < time_to_reveal;
    handling_.pegs_revealed =
        is_revealing ? static_cast<int>(since_answer * length() / time_to_reveal) + 1 : length();
    Canvas canvas = screen_.canvas();
    draw(canvas, scene,
         mistake ? Note{tr("Careful"), ui::translate(*mistake), Role::warning} : scene.note, false);
    handle(screen_.show(canvas, is_revealing ? 20ms : 500ms), scene);
  }
  Request request = std::move(requests_.front());
  requests_.pop_front();
  return request;
}

void Board::wait_for(const std::function<void(Deadline)>& work, BoardScene scene) {
  std::atomic<bool> cancelled = false;
  const CancelOnInterrupt on_interrupt(cancelled);
  std::future<void> done = std::async(std::launch::async, work, Deadline().or_when(cancelled));
  handling_.pegs_revealed = length();
  // Quick work shows nothing.
  for (auto pause = 20ms; done.wait_for(pause) != std::future_status::ready; pause = 0ms) {
    Canvas canvas = screen_.canvas();
    scene.note = {"", tr("Thinking") + std::string(canvas.theme().glyph("…", "...")), Role::muted};
    draw(canvas, scene, scene.note, true);
    const Input input = screen_.show(canvas, 20ms);
    if (input.key == Key::escape || input.key == Key::hang_up) cancelled = true;
    if (input.key != Key::escape) handle(input, scene);
  }
  done.get();
}

void Board::start_next_row() {
  answered_ = Clock::now();
  handling_.turns_below = 0;
}

void Board::restore_row(Code code) {
  for (std::size_t p = 0; p < handling_.row.size(); ++p) handling_.row[p] = code[p];
  handling_.cursor = length();
}

void Board::clear_row() {
  handling_.row.assign(notation_.rules().length, std::nullopt);
  handling_.key_pegs.assign(notation_.rules().length, KeyPeg::none);
  handling_.cursor = 0;
}

void Board::draw(Canvas& canvas, const BoardScene& scene, const Note& usual_note, bool is_busy) {
  const Point least = smallest_window(notation_);
  if (!require_room(canvas, least.x, least.y)) return;
  BoardScene shown = scene;
  shown.note = usual_note;
  if (handling_.selected_note && usual_note.role == Role::muted && !is_busy)
    shown.note.text =
        tr("The top row marks a symbol absent or present. Each row below is a position, where it "
           "may be, is not, or is.");
  const Note& note = shown.note;
  const BoardLayout layout =
      lay_out_board({0, 0, canvas.area().width, canvas.area().height - 1}, shown, handling_);
  for (std::size_t side = 0; side < scene.sides.size(); ++side)
    if (!layout.sides.at(side).is_empty())
      draw_turn_panel(canvas, layout.sides.at(side), layout.tiles, scene, side, handling_);
  if (!layout.notebook.is_empty()) draw_notebook(canvas, layout.notebook, scene, handling_);
  if (!layout.keypad.is_empty()) draw_keypad(canvas, layout.keypad, scene, layout.keys);
  if (!layout.note.is_empty()) draw_note(canvas, layout.note, note);
  is_note_cut_ =
      !layout.note.is_empty() && note_height(note, layout.note.width) > layout.note.height;

  const int y =
      std::min(layout.bottom() + (layout.tiles.height > 1 ? 1 : 0), canvas.area().height - 1);
  if (is_line_open_) {
    const int x = std::max(layout.sides[0].x, 0) + 1;
    draw_line_editor(canvas, {x, y, canvas.area().width - x, 1},
                     scene.input == RowInput::answer ? tr("answer> ") : "", editor_);
  } else {
    canvas.key_line(y, is_busy
                           ? std::vector<KeyHelp>{{tr("Esc"), tr("cancel"), Input::of(Key::escape)}}
                           : key_help(scene));
  }
}

std::vector<KeyHelp> Board::key_help(const BoardScene& scene) const {
  const KeyHelp leave{tr("Esc"), scene.way_out, Input::of(Key::escape)};
  if (handling_.selected_note)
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
  if (!takes_answer && (!side.turns.empty() || scene.opening || scene.hint))
    keys.push_back({"=", scene.hint ? tr("take hint") : tr("copy"), Input::typing("=")});
  keys.push_back({":", tr("commands"), Input::typing(":")});
  keys.push_back(leave);
  return keys;
}

void Board::handle(const Input& input, const BoardScene& scene) {
  const Key key = input.key;
  if (key == Key::none) return;
  complaint_.reset();
  if (!input.is("=")) rows_copied_ = 0;
  if (key == Key::hang_up) return ask(request::Leave{});
  if (input.part != Part::none) return handle_click(input, scene);
  if (is_line_open_) return handle_in_line(input, scene);
  if (handling_.selected_note && handle_in_notebook(input)) return;
  if (input.goes_back()) return ask(request::Leave{});
  if (key == Key::page_down && is_note_cut_)
    return show_page(screen_, scene.note.title, scene.note.text);
  if (key == Key::page_up || key == Key::page_down || key == Key::wheel_up ||
      key == Key::wheel_down) {
    handling_.turns_below = std::clamp(handling_.turns_below - scroll_steps(input, 6), 0,
                                       static_cast<int>(scene.sides[0].turns.size()));
  } else if (scene.input == RowInput::nothing) {
    if (key == Key::enter || input.is(" ")) ask(request::GoOn{});
  } else if (key == Key::tab || key == Key::back_tab) {
    if (scene.notebook) enter_notebook();
  } else if (key == Key::text || key == Key::pasted_text) {
    handle_character(input, scene);
  } else {
    handle_in_row(input, scene);
  }
}

void Board::handle_in_line(const Input& input, const BoardScene& scene) {
  if (input.key == Key::tab) return complete_command();
  if (input.key == Key::enter) {
    ask(request::Line{editor_.take()});
    if (scene.input == RowInput::answer) clear_row();
  }
  if (input.key == Key::end_of_input) editor_.clear();
  editor_.apply(input);
  is_line_open_ = !editor_.text().empty();
}

// As far as the commands that start so agree.
void Board::complete_command() {
  std::vector<std::string_view> names;
  for (const TypedCommand& command : commands_) {
    const std::string_view name =
        ui::language() == ui::Language::french && command.french.starts_with(editor_.text())
            ? command.french
            : command.name;
    if (name.starts_with(editor_.text())) names.push_back(name);
  }
  if (names.empty()) return;
  std::string_view common = names[0];
  for (const std::string_view name : names)
    while (!name.starts_with(common)) common.remove_suffix(1);
  editor_.apply({Key::end});
  editor_.apply({Key::pasted_text, std::string(common.substr(editor_.text().size()))});
  if (names.size() > 1) complaint_ = joined({names.begin(), names.end()}, "  ");
}

// False for a key that is not the notebook's.
bool Board::handle_in_notebook(const Input& input) {
  NotebookPlace& place = handling_.selected_note.value();
  const int symbols = static_cast<int>(notation_.rules().symbols);
  const auto go_to = [&](int symbol) {
    place.symbol = static_cast<Symbol>(std::clamp(symbol, 0, symbols - 1));
  };
  switch (input.key) {
    case Key::up:
    case Key::down:
      place.row = static_cast<std::size_t>(
          std::clamp(static_cast<int>(place.row) + scroll_steps(input, 0), 0, length()));
      return true;
    case Key::left:
    case Key::right:
      go_to((place.symbol + (input.key == Key::left ? symbols - 1 : 1)) % symbols);
      return true;
    case Key::home:
    case Key::end:
      go_to(input.key == Key::home ? 0 : symbols);
      return true;
    case Key::escape:
    case Key::tab:
    case Key::back_tab:
      handling_.selected_note.reset();
      return true;
    default:
      if (input.is(" ")) ask(request::CycleNote{place});
      // Typing a guess goes back to the row.
      if (!input.is(" ") && !input.is("?")) handling_.selected_note.reset();
      return input.is(" ");
  }
}

void Board::handle_click(const Input& input, const BoardScene& scene) {
  if (input.part == Part::note) {
    const NotebookPlace place{static_cast<std::size_t>(input.index),
                              static_cast<Symbol>(input.second_index)};
    if (handling_.selected_note) handling_.selected_note = place;
    return ask(request::CycleNote{place});
  }
  if (input.part == Part::item && input.index == 1)
    return show_page(screen_, scene.note.title, scene.note.text);
  handling_.selected_note.reset();
  if (input.part == Part::hole) {
    cycle_hole(input.index, input.key == Key::right_click ? -1 : 1, scene);
  } else if (input.part == Part::played_row && scene.input == RowInput::guess) {
    restore_row(scene.sides.at(static_cast<std::size_t>(input.second_index))
                    .turns.at(static_cast<std::size_t>(input.index))
                    .guess);
  } else if (input.part == Part::item) {
    ask(request::Answer{handling_.key_pegs});
    clear_row();
  }
}

void Board::paste_secret(std::string_view text) try {
  const Code secret = notation_.parse_secret(text);
  for (handling_.cursor = 0; handling_.cursor < length(); ++handling_.cursor) {
    const auto position = static_cast<std::size_t>(handling_.cursor);
    handling_.row.at(position) = secret[position];
  }
} catch (const Error&) {
  // The error's own message would quote the secret.
  complaint_ = msg("That is not a legal secret; it must be {}.", notation_.describe_secrets());
}

void Board::handle_character(const Input& input, const BoardScene& scene) {
  const bool is_secret = scene.input == RowInput::secret;
  const std::string folded = notation_.fold_symbols(input.text);
  // In a list without it, œ is two letters.
  if (input.key == Key::text && length_of(folded) > 1 && has_only_letters(folded)) {
    for (const std::string_view letter : characters_of(folded))
      handle_character(Input::typing(std::string(letter)), scene);
    return;
  }
  std::optional<Symbol> symbol = notation_.find_symbol(folded);
  if (!symbol && (input.is("_") || input.is(".")) && takes_holes(scene)) symbol = hole;
  if (input.is("?") && !is_secret) return ask(request::Help{});
  if (is_secret && input.key == Key::pasted_text) return paste_secret(input.text);
  if (!is_secret &&
      (input.is(":") || input.key == Key::pasted_text || scene.input == RowInput::answer)) {
    is_line_open_ = true;
    return editor_.apply(input);
  }
  if (symbol) {
    if (handling_.cursor < length()) {
      handling_.row.at(static_cast<std::size_t>(handling_.cursor++)) = symbol;
    } else {
      complaint_ = msg("The row is full. Enter plays it, and Backspace empties a hole.");
    }
  } else if (input.is(" ") || input.is(",")) {
    return;  // People put these between symbols.
  } else if (is_secret) {
    complaint_ = msg("That key is not a symbol of this game.");
  } else if (input.is("=")) {
    copy_earlier_row(scene);
  } else if (input.is("/")) {
    ask(request::SwitchLevel{});
  } else if (const Action action = read_action(input.text, notation_, mark_keys_);
             const auto* marks = std::get_if<action::Cycle>(&action)) {
    ask(request::CycleNote{{0, marks->symbols.at(0)}});
  } else {
    complaint_ = msg("{} is not a symbol of this game, which has {}.", quote(input.text),
                     notation_.describe_secrets());
  }
}

void Board::handle_in_row(const Input& input, const BoardScene& scene) {
  int& cursor = handling_.cursor;
  const auto empty = [&](int position) {
    handling_.row.at(static_cast<std::size_t>(position)).reset();
    handling_.key_pegs.at(static_cast<std::size_t>(position)) = KeyPeg::none;
  };
  switch (input.key) {
    case Key::enter:
      return play_row(scene);
    case Key::left:
    case Key::right:
      cursor = std::clamp(cursor + (input.key == Key::left ? -1 : 1), 0, length() - 1);
      return;
    case Key::home:
    case Key::end:
      cursor = input.key == Key::home ? 0 : length() - 1;
      return;
    case Key::up:
    case Key::down:
      return cycle_hole(std::min(cursor, length() - 1), input.key == Key::up ? 1 : -1, scene);
    case Key::backspace:
      // A hole that was chosen and is full is emptied itself. Otherwise it is the one before.
      if (cursor > 0 && (cursor == length() || !handling_.row.at(static_cast<std::size_t>(cursor))))
        --cursor;
      return empty(cursor);
    case Key::erase_next:
      return empty(std::min(cursor, length() - 1));
    case Key::erase_word:
    case Key::erase_to_start:
      return clear_row();
    default:
      return;
  }
}

// An empty hole is part of the round.
void Board::cycle_hole(int position, int step, const BoardScene& scene) {
  handling_.cursor = position;
  const auto place = static_cast<std::size_t>(position);
  if (scene.input == RowInput::answer) {
    constexpr int kinds = 3;
    KeyPeg& peg = handling_.key_pegs.at(place);
    peg = static_cast<KeyPeg>((static_cast<int>(peg) - step + kinds) % kinds);
    return;
  }
  const int symbols = static_cast<int>(notation_.rules().symbols);
  std::optional<Symbol>& symbol = handling_.row.at(place);
  const int next =
      ((symbol && *symbol != hole ? *symbol : symbols) + step + symbols + 1) % (symbols + 1);
  symbol = next == symbols ? std::nullopt : std::optional(static_cast<Symbol>(next));
}

void Board::copy_earlier_row(const BoardScene& scene) {
  std::vector<Code> rows;
  const std::vector<Turn>& turns = scene.sides.at(scene.active_side).turns;
  if (scene.hint) rows.push_back(*scene.hint);
  for (std::size_t i = turns.size(); i-- > 0;) rows.push_back(turns[i].guess);
  if (turns.empty() && scene.opening) rows.push_back(*scene.opening);
  if (!rows.empty()) restore_row(rows[rows_copied_++ % rows.size()]);
}

// The row is cleared at once, so that what is typed while the game thinks goes into the next.
void Board::play_row(const BoardScene& scene) {
  const auto empty_holes = std::ranges::count(handling_.row, std::optional<Symbol>());
  if (scene.input == RowInput::answer) {
    if (std::ranges::count(handling_.key_pegs, KeyPeg::none) == length()) {
      complaint_ =
          msg("Type the answer or click its key pegs. For none at all, type {} or click Answer.",
              notation_.format(type_of(notation_.rules().answer_kind)
                                   .reduce(Answer::from_colors({}), notation_.rules().length)));
      return;
    }
    ask(request::Answer{handling_.key_pegs});
  } else if (empty_holes == length()) {
    if (scene.input == RowInput::secret) return ask(request::GoOn{});
    if (scene.hint) return restore_row(*scene.hint);
    complaint_ = msg("The row is empty. Type a guess, or click the holes or the keys.");
    return;
  } else if (empty_holes > 0) {
    complaint_ =
        takes_holes(scene)
            ? msg_n("The row still has {} empty hole. To play it so, type _ there.",
                    "The row still has {} empty holes. To play it so, type _ in each.", empty_holes)
            : msg_n("The row still has {} empty hole.", "The row still has {} empty holes.",
                    empty_holes);
    return;
  } else {
    Code code;
    for (std::size_t p = 0; p < handling_.row.size(); ++p)
      code.set(p, handling_.row[p].value_or(hole));
    ask(request::Play{code});
  }
  clear_row();
}

}  // namespace bulls::live
