#include <algorithm>

#include "cmd/board/panels.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using ui::tr;
using ui::width_of;

constexpr int notebook_margin = 4;  // The border, and the numbers of the positions.

std::pair<std::string_view, Role> note_sign(const Theme& theme, char state) {
  switch (state) {
    case '+':
      return {theme.glyph("✓", "+"), Role::good};
    case '-':
      return {theme.glyph("×", "-"), Role::muted};
    case '?':
      return {"?", Role::warning};
    case 'x':
      return {theme.glyph("×", "x"), Role::bad};
    case 'o':
      return {theme.glyph("●", "o"), Role::good};
    default:
      return {theme.glyph("·", "."), Role::frame};
  }
}

// A key with a name under it needs room for that name.
int key_step(const Notation& notation, const TileSize& size) {
  int step = size.step();
  for (std::size_t i = 0; size.height > 1 && i < notation.palette().size(); ++i)
    step = std::max(step, width_of(ui::translate(name_of(notation.palette()[i]))) + 2);
  return step;
}

int key_pitch(const Notation& notation, const TileSize& size) {
  return size.pitch + (size.height > 1 && notation.uses_pegs() ? 1 : 0);
}

// A symbol above its column of the notebook, which is `pitch` wide.
void draw_heading(Canvas& canvas, Point start, int pitch, const Tile& tile, Role mark) {
  const Point middle{start.x + (pitch - 1) / 2, start.y};
  if (!tile.peg || !canvas.theme().has_color()) {
    canvas.write(
        middle, tile.face,
        mark == Role::tile ? Role::text : (mark == Role::tile_present ? Role::good : mark));
  } else if (pitch == 4) {
    draw_tile(canvas, start, tile_sizes[2], tile);
  } else {
    draw_tile(canvas, middle, tile_sizes.back(), tile);
  }
}

}  // namespace

int notebook_width(const Rules& rules, int pitch) {
  return notebook_margin + pitch * static_cast<int>(rules.symbols) + 1;
}

int notebook_height(const Rules& rules) {
  return static_cast<int>(rules.length) + 4;
}

void draw_notebook(Canvas& canvas, const Rect& rect, const BoardScene& scene,
                   const Handling& handling) {
  const Rules& rules = scene.notation.rules();
  canvas.panel(rect, tr("Notebook"), handling.selected_note ? Role::accent : Role::frame);
  if (!scene.notebook)
    return canvas.write_centred({rect.x + 1, rect.y + rect.height / 2, rect.width - 2, 1},
                                tr("closed"), Role::muted);
  int pitch = 4;
  while (pitch > 1 && notebook_width(rules, pitch) > rect.width) --pitch;
  const int left = rect.x + notebook_margin + (rect.width - notebook_width(rules, pitch)) / 2;
  const int row_pitch = rect.height >= 2 * notebook_height(rules) - 4 ? 2 : 1;
  const auto y_of = [&](std::size_t row) { return rect.y + 2 + static_cast<int>(row) * row_pitch; };
  for (std::size_t row = 1; row <= rules.length; ++row)
    canvas.write_right({left - 1, y_of(row)}, std::to_string(row), Role::muted);
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
    const int start = left + symbol * pitch;
    const int x = start + (pitch - 1) / 2;
    const Role mark = std::ranges::count(scene.lit_symbols, symbol) > 0
                          ? Role::tile_lit
                          : role_by_mark(scene.notebook, symbol);
    draw_heading(canvas, {start, rect.y + 1}, pitch, tile_of(scene.notation, symbol, mark), mark);
    canvas.on_click({start, rect.y + 1, pitch, 1}, Input::on(Part::note, 0, symbol));
    for (std::size_t row = 0; row <= rules.length; ++row) {
      const char state = scene.notebook->at({row, symbol});
      const bool is_selected = handling.selected_note == NotebookPlace{row, symbol};
      const auto [sign, role] = note_sign(canvas.theme(), state);
      // The cells of a symbol that is out are of no more interest.
      if (state != '.' || is_selected || (row > 0 && mark != Role::tile_absent))
        canvas.write({x, y_of(row)}, sign, is_selected ? Role::selected : role);
      canvas.on_click({start, y_of(row), pitch, 1},
                      Input::on(Part::note, static_cast<int>(row), symbol));
    }
  }
}

std::vector<std::vector<Symbol>> key_rows(const Notation& notation, int width,
                                          const TileSize& size) {
  const auto most =
      static_cast<std::size_t>(std::max(1, (width - 2 + size.gap) / key_step(notation, size)));
  const std::size_t symbols = notation.rules().symbols;
  std::vector<std::vector<Symbol>> rows;
  constexpr std::string_view latin = "abcdefghijklmnopqrstuvwxyz";
  if (fold(notation.alphabet()).starts_with(latin) && most >= 10) {
    const std::string keyboard = tr("qwertyuiop asdfghjkl zxcvbnm");
    for (const std::string_view letters : words(keyboard))
      rows.push_back(notation.parse_symbols(letters));
    // Any further letters, such as ñ, have a row of their own.
    if (symbols > latin.size())
      rows.push_back(notation.parse_symbols(notation.alphabet().substr(latin.size())));
    return rows;
  }
  const std::size_t row_count = (symbols + most - 1) / most;
  const std::size_t per_row = (symbols + row_count - 1) / row_count;
  const std::size_t first = notation.alphabet() == "0123456789" ? 1 : 0;
  for (std::size_t i = 0; i < symbols; ++i) {
    if (i % per_row == 0) rows.emplace_back();
    rows.back().push_back(static_cast<Symbol>((i + first) % symbols));
  }
  return rows;
}

Role key_role(const BoardScene& scene, Symbol symbol) {
  Role role = role_by_mark(scene.notebook, symbol);
  for (const auto& [guess, answer] : scene.sides.at(scene.active_side).turns) {
    for (std::size_t p = 0;
         p < scene.notation.rules().length && scene.notebook && !scene.notation.uses_pegs(); ++p) {
      if (guess[p] == symbol && answer.colors.is_green(p)) return Role::tile_green;
      if (guess[p] == symbol && answer.colors.is_yellow(p)) role = Role::tile_yellow;
    }
  }
  return role;
}

int keypad_height(const Notation& notation, int width, const TileSize& size) {
  return 3 + static_cast<int>(key_rows(notation, width, size).size()) * key_pitch(notation, size);
}

void draw_keypad(Canvas& canvas, const Rect& rect, const BoardScene& scene, const TileSize& size) {
  const Notation& notation = scene.notation;
  canvas.panel(rect, notation.uses_pegs() ? tr("Pegs") : tr("Keys"));
  const int step = key_step(notation, size);
  int y = rect.y + 1;
  for (const std::vector<Symbol>& row : key_rows(notation, rect.width, size)) {
    int x = rect.x + (rect.width - (static_cast<int>(row.size()) - 1) * step - size.width) / 2;
    for (const Symbol symbol : row) {
      Tile tile = tile_of(notation, symbol, key_role(scene, symbol));
      if (size.width == 1 && tile.role == Role::tile) tile.role = Role::strong;
      draw_tile(canvas, {x, y}, size, tile);
      canvas.on_click({x, y, size.width, size.height}, Input::typing(tile.face));
      if (key_pitch(notation, size) > size.pitch)
        canvas.write_centred({x - (step - size.width) / 2, y + size.height, step, 1},
                             ui::translate(name_of(notation.palette()[symbol])), Role::muted);
      x += step;
    }
    y += key_pitch(notation, size);
  }
  const std::string erase = tr("Erase");
  const std::string play = scene.input == RowInput::secret ? tr("Done") : tr("Guess");
  const int start = rect.x + (rect.width - width_of(erase) - width_of(play) - 6) / 2;
  canvas.button({canvas.button({start, y}, erase, Role::button, Input::of(Key::backspace)) + 2, y},
                play, Role::main_button, Input::of(Key::enter));
}

int note_height(const Note& note, int width) {
  return height_of(note.text, width - 4) + 2;
}

void draw_note(Canvas& canvas, const Rect& rect, const Note& note) {
  canvas.panel(rect, note.title, note.frame);
  canvas.paragraph(rect.shrunk(2, 1), note.text, note.role);
  if (note_height(note, rect.width) <= rect.height) return;
  canvas.write_right({rect.right() - 2, rect.bottom() - 1}, ' ' + tr("PgDn: all of it") + ' ',
                     Role::accent);
  canvas.on_click(rect, Input::on(Part::long_note, 0));
}

}  // namespace bulls::live
