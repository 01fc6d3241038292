#include "cmd/board/tiles.hpp"

#include "cmd/reports/pegs_and_counts.hpp"
#include "core/rules/letters.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using ui::Look;

// Half blocks make a tile two rows high in the middle of three. The lower half is drawn in reverse,
// since in many fonts the upper half block does not reach the top of its cell.
void draw_large_solid(Canvas& canvas, const Rect& rect, const Look& look) {
  canvas.fill({rect.x, rect.y, rect.width, 1}, {look.paper}, "▄");
  canvas.fill({rect.x, rect.y + 1, rect.width, 1}, look);
  canvas.fill({rect.x, rect.y + 2, rect.width, 1}, {look.paper, Look::usual, Look::reverse}, "▄");
}

Look look_of(const Tile& tile, const Theme& theme) {
  if (!tile.peg || !theme.has_color()) return theme.look(tile.role);
  const bool stands_out = tile.role == Role::tile_present || tile.role == Role::tile_lit ||
                          tile.role == Role::tile_at_cursor;
  Look look{tile.peg->ink, tile.peg->paper, stands_out ? Look::bold | Look::underline : Look::bold};
  if (theme.colors == Theme::Colors::eight) {
    // Eight colours have no dark black to go with bold, and no orange but red on yellow.
    constexpr int orange = 208;
    constexpr int red = 1;
    look.attributes &= ~unsigned{Look::bold};
    if (look.paper == orange) look.ink = red;
  }
  return look;
}

}  // namespace

Tile tile_of(const Notation& notation, Symbol symbol, Role role) {
  if (symbol == hole) return {"_", Role::tile_absent};
  const bool is_peg = notation.uses_pegs() && role != Role::tile_absent;
  const std::string face = ui::face_of(notation, symbol);
  return {notation.rules().list_name() ? in_capitals(face) : face, role,
          is_peg ? std::optional(ui::peg_look(notation, symbol)) : std::nullopt};
}

Role role_by_colour(Colors colors, std::size_t position) {
  if (colors.is_green(position)) return Role::tile_green;
  return colors.is_yellow(position) ? Role::tile_yellow : Role::tile_grey;
}

Role role_by_mark(const std::optional<Notebook>& notebook, Symbol symbol) {
  if (!notebook || symbol == hole || notebook->mark(symbol) == Notebook::Mark::unmarked)
    return Role::tile;
  return notebook->mark(symbol) == Notebook::Mark::present ? Role::tile_present : Role::tile_absent;
}

Role role_in_row(const Theme& theme, const Notation& notation,
                 const std::optional<Notebook>& notebook, Symbol symbol) {
  const Role role = role_by_mark(notebook, symbol);
  return role == Role::tile_absent && notation.uses_pegs() && theme.has_color() ? Role::tile : role;
}

void draw_tile(Canvas& canvas, Point corner, const TileSize& size, const Tile& tile) {
  const Theme& theme = canvas.theme();
  const Look look = look_of(tile, theme);
  const Rect rect{corner.x, corner.y, size.width, size.height};
  const bool is_filled = look.paper != Look::usual || (look.attributes & Look::reverse) != 0;
  if (size.height == 1) {
    canvas.fill(rect, is_filled ? look : Look{});
    if (!is_filled && size.width == 3 && tile.role != Role::tile_absent &&
        tile.role != Role::tile_grey)
      canvas.write(corner, tile.role == Role::tile_yellow ? "( )" : "[ ]", Role::frame);
  } else if (look.paper != Look::usual && !theme.is_ascii) {
    draw_large_solid(canvas, rect, look);
  } else {
    canvas.panel(rect, "",
                 tile.role == Role::tile_absent || tile.role == Role::tile_covered ||
                         tile.role == Role::tile_grey
                     ? Role::frame
                     : Role::text);
    if (is_filled) canvas.fill(rect.shrunk(1, 1), look);
  }
  const Point middle{corner.x + size.width / 2, corner.y + size.middle()};
  if (!theme.has_color() && size.width >= 3) {
    if (tile.role == Role::tile_green) canvas.put({middle.x - 1, middle.y}, "[ ]", look);
    if (tile.role == Role::tile_yellow && size.width > 3)
      canvas.write({middle.x - 1, middle.y}, "( )");
  }
  canvas.put(middle, theme.is_ascii ? to_ascii(tile.face) : tile.face, look);
}

void draw_played_tile(Canvas& canvas, Point corner, const TileSize& size, const Tile& tile) {
  const Look look = look_of(tile, canvas.theme());
  if (size.pitch > 1 || size.width == 1 || look.paper == Look::usual || tile.role == Role::tile_lit)
    return draw_tile(canvas, corner, size, tile);
  if (tile.peg || tile.role == Role::tile_green || tile.role == Role::tile_yellow)
    canvas.put(corner, canvas.theme().glyph("■", "#"), {look.paper});
  const Role usual = tile.role == Role::tile_grey ? Role::muted : Role::strong;
  canvas.write({corner.x + 1, corner.y}, tile.face,
               tile.role == Role::tile_present && !tile.peg ? Role::good : usual);
}

void draw_empty_hole(Canvas& canvas, Point corner, const TileSize& size, std::string_view face,
                     Role role) {
  const Point middle{corner.x + size.width / 2, corner.y + size.middle()};
  if (size.height > 1) {
    canvas.panel({corner.x, corner.y, size.width, size.height}, "", role);
  } else if (role == Role::accent) {
    return draw_tile(
        canvas, corner, size,
        {std::string(face.empty() ? (size.width > 1 ? " " : "_") : face), Role::tile_at_cursor});
  } else {
    canvas.write(corner, size.width > 1 ? "[ ]" : "_", role);
  }
  canvas.write(middle, face, Role::muted);
}

void draw_key_peg(Canvas& canvas, Point at, KeyPeg peg) {
  const Theme& theme = canvas.theme();
  if (peg == KeyPeg::bull) canvas.write(at, theme.glyph("●", "B"), Role::good);
  if (peg == KeyPeg::cow) canvas.write(at, theme.glyph("○", "C"), Role::warning);
  if (peg == KeyPeg::none) canvas.write(at, theme.glyph("·", "."), Role::frame);
}

std::vector<KeyPeg> key_pegs_of(const Answer& answer, std::size_t length) {
  std::vector<KeyPeg> pegs(length, KeyPeg::none);
  for (std::size_t p = 0; p < length; ++p) {
    if (answer.has_colors() ? answer.colors.is_yellow(p) : p < answer.bulls + answer.cows)
      pegs[p] = KeyPeg::cow;
    if (answer.has_colors() ? answer.colors.is_green(p) : p < answer.bulls) pegs[p] = KeyPeg::bull;
  }
  return pegs;
}

}  // namespace bulls::live
