#include "cmd/board/board_input.hpp"

#include <algorithm>

#include "cmd/ui/dialogs.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::live {

BoardInput::BoardInput(Notation notation, std::vector<TypedCommand> commands, MarkKeys mark_keys,
                       std::function<void(const Note&)> show_in_full)
    : notation_(std::move(notation)),
      commands_(std::move(commands)),
      mark_keys_(std::move(mark_keys)),
      show_in_full_(std::move(show_in_full)) {
  clear_row();
}

std::optional<Request> BoardInput::take_request() {
  if (requests_.empty()) return std::nullopt;
  Request request = std::move(requests_.front());
  requests_.pop_front();
  return request;
}

void BoardInput::restore_row(Code code) {
  for (std::size_t p = 0; p < handling_.row.size(); ++p) handling_.row[p] = code[p];
  handling_.cursor = length();
}

void BoardInput::clear_row() {
  handling_.row.assign(notation_.rules().length, std::nullopt);
  handling_.key_pegs.assign(notation_.rules().length, KeyPeg::none);
  handling_.cursor = 0;
}

void BoardInput::handle(const Input& input, const BoardScene& scene) {
  const Key key = input.key;
  if (key == Key::none) return;
  complaint_.reset();
  if (!input.is("=")) rows_copied_ = 0;
  if (key == Key::hang_up) return ask(request::Leave{});
  if (input.part != Part::none) return handle_click(input, scene);
  if (handling_.is_line_open) return handle_in_line(input, scene);
  if (handling_.selected_note && handle_in_notebook(input)) return;
  if (input.goes_back()) return ask(request::Leave{});
  if (key == Key::page_down && handling_.is_note_cut) return show_in_full_(scene.note);
  if (key == Key::page_up || key == Key::page_down || key == Key::wheel_up ||
      key == Key::wheel_down) {
    handling_.turns_below = std::clamp(handling_.turns_below - scroll_steps(input, 6), 0,
                                       static_cast<int>(scene.sides[0].turns.size()));
  } else if (scene.input == RowInput::nothing) {
    if (key == Key::enter || input.is(" ")) ask(request::GoOn{});
  } else if (key == Key::tab || key == Key::back_tab) {
    if (scene.notebook) handling_.selected_note = NotebookPlace{};
  } else if (key == Key::text || key == Key::pasted_text) {
    handle_character(input, scene);
  } else {
    handle_in_row(input, scene);
  }
}

void BoardInput::handle_in_line(const Input& input, const BoardScene& scene) {
  if (input.key == Key::tab) return complete_command();
  if (input.key == Key::enter) {
    ask(request::Line{handling_.line.take()});
    if (scene.input == RowInput::answer) clear_row();
  }
  if (input.key == Key::end_of_input) handling_.line.clear();
  handling_.line.apply(input);
  handling_.is_line_open = !handling_.line.text().empty();
}

// Extends the line by whatever all the commands that start with it have in common.
void BoardInput::complete_command() {
  std::vector<std::string_view> names;
  for (const TypedCommand& command : commands_) {
    const std::string_view own = command.names[ui::language()];
    const std::string_view name =
        own.starts_with(handling_.line.text()) ? own : command.names.english;
    if (name.starts_with(handling_.line.text())) names.push_back(name);
  }
  if (names.empty()) return;
  std::string_view common = names[0];
  for (const std::string_view name : names)
    while (!name.starts_with(common)) common.remove_suffix(1);
  handling_.line.apply({Key::end});
  handling_.line.apply(
      {Key::pasted_text, std::string(common.substr(handling_.line.text().size()))});
  if (names.size() > 1) complaint_ = joined({names.begin(), names.end()}, "  ");
}

// Returns false for a key that means nothing in the notebook.
bool BoardInput::handle_in_notebook(const Input& input) {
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

void BoardInput::handle_click(const Input& input, const BoardScene& scene) {
  if (input.part == Part::note) {
    const NotebookPlace place{static_cast<std::size_t>(input.index),
                              static_cast<Symbol>(input.second_index)};
    if (handling_.selected_note) handling_.selected_note = place;
    return ask(request::CycleNote{place});
  }
  if (input.part == Part::long_note) return show_in_full_(scene.note);
  handling_.selected_note.reset();
  if (input.part == Part::hole) {
    cycle_hole(input.index, input.key == Key::right_click ? -1 : 1, scene);
  } else if (input.part == Part::played_row && scene.input == RowInput::guess) {
    restore_row(scene.sides.at(static_cast<std::size_t>(input.second_index))
                    .turns.at(static_cast<std::size_t>(input.index))
                    .guess);
  } else if (input.part == Part::answer_button) {
    ask(request::Answer{handling_.key_pegs});
    clear_row();
  }
}

void BoardInput::paste_secret(std::string_view text) try {
  const Code secret = notation_.parse_secret(text);
  for (handling_.cursor = 0; handling_.cursor < length(); ++handling_.cursor) {
    const auto position = static_cast<std::size_t>(handling_.cursor);
    handling_.row.at(position) = secret[position];
  }
} catch (const Error&) {
  // The error's own message would quote the secret.
  complaint_ = msg("That is not a legal secret; it must be {}.", notation_.describe_secrets());
}

void BoardInput::handle_character(const Input& input, const BoardScene& scene) {
  const bool is_secret = scene.input == RowInput::secret;
  const std::string folded = notation_.fold_symbols(input.text);
  // One key can type two letters, as œ does when the word list lacks that letter.
  if (input.key == Key::text && length_of(folded) > 1 && has_only_letters(folded)) {
    for (const std::string_view letter : characters_of(folded))
      handle_character(Input::typing(std::string(letter)), scene);
    return;
  }
  std::optional<Symbol> symbol = notation_.find_symbol(folded);
  if (!symbol && (input.is("_") || input.is(".")) && takes_holes(scene)) symbol = hole;
  if (input.is("?") && !is_secret) return ask(request::Help{});
  if (input.is("*") && !is_secret && scene.has_words_in_colours())
    return ask(request::SwitchContrast{});
  if (is_secret && input.key == Key::pasted_text) return paste_secret(input.text);
  if (!is_secret &&
      (input.is(":") || input.key == Key::pasted_text || scene.input == RowInput::answer)) {
    handling_.is_line_open = true;
    return handling_.line.apply(input);
  }
  if (symbol) {
    if (handling_.cursor < length()) {
      handling_.row.at(static_cast<std::size_t>(handling_.cursor++)) = symbol;
    } else {
      complaint_ = scene.has_words_in_colours()
                       ? msg("The row is full. Enter plays it.")
                       : msg("The row is full. Enter plays it, and Backspace empties a hole.");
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

void BoardInput::handle_in_row(const Input& input, const BoardScene& scene) {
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
      // Backspace empties the hole at the cursor if that is full, and otherwise the one before.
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

// Steps through the symbols in order. After the last one the hole is empty, and then it starts
// again.
void BoardInput::cycle_hole(int position, int step, const BoardScene& scene) {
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

void BoardInput::copy_earlier_row(const BoardScene& scene) {
  std::vector<Code> rows;
  const std::vector<Turn>& turns = scene.sides.at(scene.active_side).turns;
  if (scene.hint) rows.push_back(*scene.hint);
  for (std::size_t i = turns.size(); i-- > 0;) rows.push_back(turns[i].guess);
  if (turns.empty() && scene.opening) rows.push_back(*scene.opening);
  if (!rows.empty()) restore_row(rows[rows_copied_++ % rows.size()]);
}

// The row is cleared at once, so that what is typed while the game thinks goes into the next.
void BoardInput::play_row(const BoardScene& scene) {
  const auto empty_holes = std::ranges::count(handling_.row, std::optional<Symbol>());
  if (scene.input == RowInput::answer) {
    if (std::ranges::count(handling_.key_pegs, KeyPeg::none) == length()) {
      complaint_ =
          scene.has_words_in_colours()
              ? msg("Type the colours or click the tiles. If all are grey, type {} or click Enter.",
                    std::string(handling_.row.size(), '.'))
              : msg("Type the answer or click its key pegs. For none at all, type {} or click "
                    "Answer.",
                    notation_.format(
                        type_of(notation_.rules().answer_kind)
                            .reduce(Answer::from_colors({}), notation_.rules().length)));
      return;
    }
    ask(request::Answer{handling_.key_pegs});
  } else if (empty_holes == length()) {
    if (scene.input == RowInput::secret) return ask(request::GoOn{});
    if (scene.hint) return restore_row(*scene.hint);
    complaint_ = scene.has_words_in_colours()
                     ? msg("Type a word of {} letters.", length())
                     : msg("The row is empty. Type a guess, or click the holes or the keys.");
    return;
  } else if (empty_holes > 0 && scene.has_words_in_colours()) {
    complaint_ = msg("Not enough letters.");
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
