#include "cmd/board/word_board.hpp"

#include <algorithm>

#include "cmd/board/panels.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using ui::tr;

constexpr int usual_rows = 6;
constexpr int between_grids = 6;
constexpr int narrowest_margin = 20;
constexpr int widest_margin = 34;
constexpr int note_below = 3;

struct WordLayout {
  TileSize tiles;
  TileSize keys;
  int rows;
  std::array<Rect, 2> grids = {};
  // Where there are margins, these lie in them. Otherwise the status is a line above each grid.
  Rect status = {};
  Rect note = {};
  Rect keyboard = {};  // The notebook takes its place while the player writes there.
};

int height_of_rows(const TileSize& size, int rows) {
  return (rows - 1) * size.pitch + size.height;
}

// Ten keys fill the width, unless that would make them flat.
TileSize keys_within(int width, int height, int pitch) {
  for (const TileSize size : {TileSize{7, 3, 2, pitch},
                              {5, height, 2, pitch},
                              {5, height, 1, pitch},
                              {3, height, 1, pitch}})
    if (size.height == height && size.span(10) + 2 <= width) return size;
  return {1, 1, 1, std::min(pitch, 2)};
}

std::optional<WordLayout> fit(WordLayout layout, const Rect& room, const BoardScene& scene,
                              const Handling& handling) {
  const Rules& rules = scene.notation.rules();
  const auto sides = static_cast<int>(scene.sides.size());
  const int grid = layout.tiles.span(static_cast<int>(rules.length));
  const int width = sides * (grid + between_grids) - between_grids;
  const int height = height_of_rows(layout.tiles, layout.rows);
  const int margin = std::min((room.width - width) / 2 - 3, widest_margin);
  const bool has_margins = margin >= narrowest_margin && sides == 1 && height > usual_rows;
  const auto key_count = static_cast<int>(key_rows(scene.notation, room.width, layout.keys).size());
  int below = layout.keys.height == 0 ? 0 : height_of_rows(layout.keys, key_count);
  if (handling.selected_note) below = notebook_height(rules);
  // Large tiles and keys have half a row of space around them already.
  const int gap = layout.tiles.height > 1 ? 0 : 1;
  const int above = has_margins ? 0 : 1 + gap;
  const int whole = above + height + (has_margins ? gap : note_below) + below;
  if (width > room.width || whole > room.height) return std::nullopt;

  const int air = std::min((room.height - whole) / 3, 1);
  const Point corner{room.x + (room.width - width) / 2,
                     room.y + (room.height - whole - air) / 2 + above};
  for (int side = 0; side < sides; ++side)
    layout.grids.at(static_cast<std::size_t>(side)) = {corner.x + side * (grid + between_grids),
                                                       corner.y, grid, height};
  const int top = corner.y + layout.tiles.middle();
  if (has_margins) {
    layout.status = {corner.x - margin - 2, top, margin, height - layout.tiles.middle()};
    layout.note = {corner.x + width + 3, top, margin, layout.status.height};
  } else {
    const int note = std::min(room.width - 2, 76);
    layout.note = {room.x + (room.width - note) / 2, corner.y + height, note, note_below};
  }
  layout.keyboard = {room.x, corner.y - above + whole - below + air, room.width, below};
  return layout;
}

WordLayout lay_out(const Rect& room, const BoardScene& scene, const Handling& handling) {
  const int rows =
      std::min(static_cast<int>(scene.sides[0].tries.value_or(usual_rows)), usual_rows);
  const std::array keys{keys_within(room.width, 3, 3), keys_within(room.width, 1, 2),
                        keys_within(room.width, 1, 1)};
  for (const TileSize& tiles : tile_sizes)
    for (const TileSize& key : std::span(keys).subspan(tiles.height > 1 ? 0 : 1))
      if (const auto layout = fit({tiles, key, rows}, room, scene, handling)) return *layout;
  // A very small window loses the keyboard, and then some rows, which can scroll.
  WordLayout least{tile_sizes.back(), {1, 0, 1, 0}, rows};
  for (; least.rows > 0; --least.rows)
    if (const auto layout = fit(least, room, scene, handling)) return *layout;
  least.keyboard = room;
  return least;
}

// The row that waits for its colours, with what has been clicked or typed so far.
struct RowToAnswer {
  std::vector<std::string> letters;
  std::vector<Role> roles;
};

RowToAnswer row_to_answer(const BoardScene& scene, const Handling& handling) {
  const Notation& notation = scene.notation;
  const std::size_t length = notation.rules().length;
  RowToAnswer row{std::vector<std::string>(length), std::vector(length, Role::tile_typed)};
  const std::string line = notation.fold_line(handling.line.text());
  const bool is_marks = line.find_first_not_of("gybxw.-_012") == std::string::npos;
  const std::vector<std::string_view> typed = fields(line.starts_with(':') ? "" : line, '=');
  const std::string_view word = is_marks ? "" : typed[0];
  const std::string_view marks = is_marks || typed.size() > 1 ? typed.back() : "";
  const std::vector<std::string_view> letters = characters_of(word);
  for (std::size_t p = 0; p < length; ++p) {
    const std::optional<Symbol> symbol =
        word.empty() ? std::optional(scene.guess_to_answer.value()[p])
                     : notation.find_symbol(p < letters.size() ? letters[p] : "");
    if (symbol) row.letters[p] = tile_of(notation, *symbol, Role::tile).face;
    KeyPeg peg = word.empty() && marks.empty() ? handling.key_pegs.at(p) : KeyPeg::none;
    if (p < marks.size()) {
      row.roles[p] = Role::tile_grey;
      if (marks[p] == 'g' || marks[p] == '2') peg = KeyPeg::bull;
      if (marks[p] == 'y' || marks[p] == '1') peg = KeyPeg::cow;
    }
    if (peg != KeyPeg::none)
      row.roles[p] = peg == KeyPeg::bull ? Role::tile_green : Role::tile_yellow;
  }
  return row;
}

class WordBoard {
 public:
  WordBoard(Canvas& canvas, const WordLayout& layout, const BoardScene& scene,
            const Handling& handling)
      : canvas_(canvas),
        layout_(layout),
        scene_(scene),
        notation_(scene.notation),
        handling_(handling) {}

  // Returns whether the note was cut.
  bool draw() {
    for (std::size_t side = 0; side < scene_.sides.size() && layout_.rows > 0; ++side) {
      draw_grid(side);
      if (layout_.status.is_empty()) draw_heading(side);
    }
    if (!layout_.status.is_empty()) draw_status();
    const Rect& below = layout_.keyboard;
    if (handling_.selected_note) {
      const int width = std::min(notebook_width(notation_.rules(), 2), below.width);
      draw_notebook(canvas_, {below.x + (below.width - width) / 2, below.y, width, below.height},
                    scene_, handling_);
    } else if (layout_.keys.height > 0) {
      draw_keyboard();
    }
    return !layout_.note.is_empty() && draw_note_or_legend();
  }

 private:
  void draw_grid(std::size_t number) {
    const SideScene& side = scene_.sides[number];
    const Rect& grid = layout_.grids.at(number);
    const auto played = static_cast<int>(side.turns.size());
    const bool has_open_row = number == scene_.active_side && scene_.input != RowInput::nothing;
    const int hidden = std::max(0, played + (has_open_row ? 1 : 0) - layout_.rows);
    const int first = hidden - std::min(hidden, handling_.turns_below);
    for (int row = first; row < first + layout_.rows; ++row) {
      const Point start{grid.x, grid.y + (row - first) * layout_.tiles.pitch};
      if (hidden > 0)
        canvas_.write_right({grid.x - 1, start.y + layout_.tiles.middle()}, std::to_string(row + 1),
                            Role::muted);
      if (row < played) {
        draw_played_row(start, number, row);
      } else if (row > played || !has_open_row) {
        for (std::size_t p = 0; p < notation_.rules().length; ++p)
          draw_empty_hole(canvas_, tile_at(start, p), layout_.tiles, "", Role::frame);
      } else if (scene_.input == RowInput::guess) {
        draw_row_to_fill(start);
      } else if (scene_.guess_to_answer) {
        draw_row_to_answer(start);
      }
    }
  }

  [[nodiscard]] Point tile_at(Point start, std::size_t position) const {
    return {start.x + static_cast<int>(position) * layout_.tiles.step(), start.y};
  }

  void draw_played_row(Point start, std::size_t side, int row) {
    const std::vector<Turn>& turns = scene_.sides[side].turns;
    const auto& [guess, answer] = turns[static_cast<std::size_t>(row)];
    const bool is_active = side == scene_.active_side;
    const int revealed = is_active && row + 1 == std::ssize(turns) ? handling_.pegs_revealed
                                                                   : static_cast<int>(max_length);
    for (std::size_t p = 0; p < notation_.rules().length; ++p)
      draw_played_tile(
          canvas_, tile_at(start, p), layout_.tiles,
          tile_of(notation_, guess[p],
                  std::cmp_less(p, revealed) ? role_by_colour(answer.colors, p) : Role::tile));
    if (is_active && std::ranges::count(scene_.lit_turns, static_cast<std::size_t>(row) + 1) > 0)
      canvas_.write({layout_.grids.at(side).right() + 1, start.y + layout_.tiles.middle()},
                    canvas_.theme().glyph("◂", "<"), Role::warning);
    canvas_.on_click({start.x, start.y, layout_.grids.at(side).width, layout_.tiles.height},
                     Input::on(Part::played_row, row, static_cast<int>(side)));
  }

  // A letter has no colour until its row is answered.
  void draw_open_tile(Point at, const std::string& letter, bool is_at_cursor) {
    const TileSize& size = layout_.tiles;
    const Role border = is_at_cursor ? Role::accent : (letter.empty() ? Role::frame : Role::text);
    draw_empty_hole(canvas_, at, size, "", border);
    const bool is_filled = is_at_cursor && size.height == 1;
    canvas_.write({at.x + size.width / 2, at.y + size.middle()}, letter,
                  is_filled ? Role::tile_at_cursor : Role::strong);
  }

  void draw_row_to_fill(Point start) {
    const TileSize& size = layout_.tiles;
    for (std::size_t p = 0; p < notation_.rules().length; ++p) {
      const Point at = tile_at(start, p);
      const std::optional<Symbol> symbol = handling_.row.at(p);
      draw_open_tile(at, symbol ? tile_of(notation_, *symbol, Role::tile).face : "",
                     !handling_.selected_note && std::cmp_equal(p, handling_.cursor));
      if (!symbol && scene_.hint)
        canvas_.write({at.x + size.width / 2, at.y + size.middle()},
                      tile_of(notation_, (*scene_.hint)[p], Role::tile).face, Role::muted);
    }
  }

  void draw_row_to_answer(Point start) {
    const TileSize& size = layout_.tiles;
    const auto [letters, roles] = row_to_answer(scene_, handling_);
    for (std::size_t p = 0; p < letters.size(); ++p) {
      const Point at = tile_at(start, p);
      if (roles[p] == Role::tile_typed) {
        draw_open_tile(at, letters[p],
                       !handling_.is_line_open && std::cmp_equal(p, handling_.cursor));
      } else {
        draw_tile(canvas_, at, size, {letters[p], roles[p]});
      }
      canvas_.on_click({at.x, at.y, size.width, size.height},
                       Input::on(Part::hole, static_cast<int>(p)));
    }
  }

  // Returns the column after it.
  int draw_corner(Point at, const SideScene& side) {
    if (!side.is_corner_a_switch) return canvas_.write(at, side.corner, Role::muted);
    const Theme& theme = canvas_.theme();
    const int end =
        canvas_.write(at, ui::Text(theme.glyph("‹ ", "< ")) + side.corner + theme.glyph(" ›", " >"),
                      Role::accent);
    canvas_.on_click({at.x, at.y, end - at.x, 1}, Input::typing("/"));
    return end;
  }

  void draw_heading(std::size_t number) {
    const SideScene& side = scene_.sides[number];
    const Rect& grid = layout_.grids.at(number);
    const int y = grid.y - (layout_.tiles.height > 1 ? 1 : 2);
    const int room =
        scene_.sides.size() > 1 ? grid.width + between_grids - 1 : canvas_.area().width;
    const int corner = ui::width_of(side.corner) + (side.is_corner_a_switch ? 5 : 1);
    const int title = std::min(ui::width_of(side.title), std::max(room - corner, 4));
    const int x = std::max(grid.x + (grid.width - title - corner) / 2, 0);
    const int end = canvas_.write_within({x, y}, side.title, Role::strong, title);
    draw_corner({end + 1, y}, side);
  }

  void draw_status() {
    const SideScene& side = scene_.sides[0];
    Rect free = layout_.status;
    const auto next_line = [&] {
      --free.height;
      return Point{free.x, free.y++};
    };
    canvas_.write_within(next_line(), side.title, Role::strong, free.width);
    if (!side.corner.empty()) draw_corner(next_line(), side);
    if (side.tries > std::size_t{usual_rows} && scene_.input == RowInput::guess)
      canvas_.write(next_line(), tr("try {} of {}", side.turns.size() + 1, *side.tries),
                    Role::muted);
    if (side.counts.empty()) return;
    next_line();
    canvas_.write_within(next_line(),
                         ui::tr_n("{} word left", "{} words left", side.counts.back().value),
                         Role::muted, free.width);
    std::vector<ui::Text> left;
    left.reserve(scene_.secrets_left.size());
    for (const Code word : scene_.secrets_left) left.emplace_back(notation_.format(word));
    const ui::Lines lines = ui::flowed(left, static_cast<std::size_t>(free.width), "  ");
    if (std::ssize(lines) > free.height) return;
    for (const ui::Text& line : lines) canvas_.write(next_line(), line);
  }

  bool draw_note_or_legend() {
    const Note& note = scene_.note;
    const Rect& rect = layout_.note;
    const bool is_in_margin = !layout_.status.is_empty();
    ui::Text text = note.text;
    if (is_in_margin && !note.title.empty()) text = ui::bold(note.title) + "\n" + text;
    const int lines = text.empty() ? 0 : height_of(text, rect.width);
    const bool is_cut = lines > rect.height;
    // Below the grid, a short note has the middle line.
    if (!is_in_margin && lines == 1) {
      canvas_.write_centred({rect.x, rect.y + 1, rect.width, 1}, text.plain(), note.role);
    } else {
      canvas_.paragraph({rect.x, rect.y, rect.width, rect.height - (is_cut ? 1 : 0)}, text,
                        note.role);
    }
    if (is_cut) {
      canvas_.write({rect.x, rect.bottom() - 1}, tr("PgDn: all of it"), Role::accent);
      canvas_.on_click(rect, Input::on(Part::long_note, 0));
    }
    const int legend = is_in_margin ? 6 : 3;
    const bool needs_legend = is_in_margin || !canvas_.theme().has_color();
    if (needs_legend && lines + legend <= rect.height)
      draw_legend({rect.x, rect.bottom() - legend, rect.width, legend});
    return is_cut;
  }

  void draw_legend(const Rect& rect) {
    const std::array<std::pair<Role, std::string>, 3> meanings{
        {{Role::tile_green, tr("in its place")},
         {Role::tile_yellow, tr("elsewhere")},
         {Role::tile_grey, tr("absent")}}};
    const int pitch = rect.height / 3;
    for (int y = rect.y; const auto& [role, meaning] : meanings) {
      draw_key({rect.x, y}, {3, 1, 1, 1}, {canvas_.theme().has_color() ? " " : "A", role});
      canvas_.write_within({rect.x + 4, y}, meaning, Role::muted, rect.width - 4);
      y += pitch;
    }
  }

  // Without colour, a key has the same marks as a tile, and a dash in place of an absent letter.
  void draw_key(Point at, const TileSize& size, Tile key) {
    if (canvas_.theme().has_color() || size.width == 1) return draw_tile(canvas_, at, size, key);
    const Point middle{at.x + size.width / 2, at.y + size.middle()};
    if (key.role == Role::tile_absent) key.face = "-";
    if (key.role == Role::tile_green) canvas_.write({middle.x - 1, middle.y}, "[ ]", key.role);
    if (key.role == Role::tile_yellow) canvas_.write({middle.x - 1, middle.y}, "( )");
    canvas_.write(middle, key.face, key.role == Role::tile_present ? Role::strong : key.role);
  }

  void draw_wide_key(const Rect& rect, const std::string& label, const Input& input) {
    if (ui::width_of(label) > rect.width) return;
    if (canvas_.theme().has_color())
      draw_tile(canvas_, {rect.x, rect.y}, {rect.width, rect.height, 0, 0}, {"", Role::tile});
    canvas_.write_centred({rect.x, rect.y + rect.height / 2, rect.width, 1}, label, Role::tile);
    canvas_.on_click(rect, input);
  }

  void draw_keyboard() {
    const TileSize& size = layout_.keys;
    const Rect& rect = layout_.keyboard;
    const std::vector<std::vector<Symbol>> rows = key_rows(notation_, rect.width, size);
    const int left = rect.x + (rect.width - size.span(10)) / 2;
    for (int y = rect.y; const std::vector<Symbol>& row : rows) {
      const int start = rect.x + (rect.width - size.span(static_cast<int>(row.size()))) / 2;
      int x = start;
      for (const Symbol symbol : row) {
        const Tile key = tile_of(notation_, symbol, key_role(scene_, symbol));
        draw_key({x, y}, size, key);
        canvas_.on_click({x, y, size.width, size.height},
                         Input::typing(std::string(notation_.character(symbol))));
        x += size.step();
      }
      if (const int wide = start - left - size.gap; &row == &rows.back() && wide > 0) {
        const bool answers = scene_.input == RowInput::answer && !handling_.is_line_open;
        draw_wide_key({left, y, wide, size.height}, tr("Enter"),
                      answers ? Input::on(Part::answer_button, 0) : Input::of(Key::enter));
        draw_wide_key({x, y, wide, size.height}, tr("Erase"), Input::of(Key::backspace));
      }
      y += size.pitch;
    }
  }

  Canvas& canvas_;
  WordLayout layout_;
  const BoardScene& scene_;
  const Notation& notation_;
  const Handling& handling_;
};

}  // namespace

DrawnBoard draw_word_board(Canvas& canvas, const Rect& room, const BoardScene& scene,
                           const Handling& handling) {
  const WordLayout layout = lay_out(room, scene, handling);
  const bool is_note_cut = WordBoard(canvas, layout, scene, handling).draw();
  return {{std::max(layout.grids[0].x - 1, 0), layout.keyboard.bottom() + 1}, is_note_cut};
}

}  // namespace bulls::live
