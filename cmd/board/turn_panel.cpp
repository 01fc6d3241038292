#include <algorithm>
#include <cmath>

#include "cmd/board/panels.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using ui::tr;
using ui::width_of;

std::string loss_of(const Move& move) {
  if (!move.is_graded) return "-";
  return (move.exact ? "" : "~") + (move.has_better()
                                        ? ui::decimal(std::max(move.loss().value(), 0.01), 2)
                                        : ui::word_for("best"));
}

// Where the pieces of a row start, from the left edge of the panel.
struct Columns {
  Columns(const TileSize& size, const Notation& notation)
      : length(static_cast<int>(notation.rules().length)),
        tiles(size.width == 1 ? 5 : 6),
        pegs(tiles + size.span(length) + (size.width == 1 ? 1 : 2)),
        peg_step(length > 5 && size.height == 1 ? 1 : 2),
        rest(pegs + std::max(length * peg_step + 2 - peg_step, 9)) {}

  int length;
  int tiles;
  int pegs;
  int peg_step;
  int rest;
};

// "1● 2○", where there is no room for words.
std::string answer_in_signs(const Theme& theme, const Answer& answer) {
  const auto count = [](std::size_t pegs, std::string_view sign) {
    return pegs > 0 ? std::to_string(pegs).append(sign) : "";
  };
  return std::string(trim(count(answer.bulls, theme.glyph("●", "B")) + ' ' +
                          count(answer.cows, theme.glyph("○", "C"))));
}

class TurnPanel {
 public:
  TurnPanel(Canvas& canvas, const Rect& rect, const TileSize& size, const BoardScene& scene,
            std::size_t side, const Handling& handling)
      : canvas_(canvas),
        rect_(rect),
        size_(size),
        scene_(scene),
        notation_(scene.notation),
        side_(scene.sides.at(side)),
        handling_(handling),
        columns_(size, scene.notation),
        is_active_(side == scene.active_side),
        played_(static_cast<int>(side_.turns.size())) {}

  void draw() {
    draw_frame();
    draw_secret();
    const int top = rect_.y + 2 + size_.height;
    const int capacity = std::max(1, (rect_.bottom() - 1 - top - size_.height) / size_.pitch + 1);
    const int used = played_ + (has_row_to_fill() ? 1 : 0);
    const int hidden = std::max(0, used - capacity);
    const int first = handling_.selected_turn
                          ? std::clamp(*handling_.selected_turn - capacity / 2, 0, hidden)
                          : hidden - std::min(hidden, handling_.turns_below);
    const int end =
        side_.headline.empty() ? static_cast<int>(side_.tries.value_or(max_turns)) : played_;
    for (int row = first; row < std::min(first + capacity, std::max(end, used)); ++row)
      draw_row(row, top + (row - first) * size_.pitch);
    if (first > 0)
      canvas_.write({rect_.x + 2, top - 1},
                    ' ' + ui::tr_n("{} earlier turn", "{} earlier turns", first) + ' ',
                    Role::muted);
  }

  void draw_row(int row, int y) {
    const bool is_current = row == played_ && has_row_to_fill();
    const bool is_lit =
        is_active_ && std::ranges::count(scene_.lit_turns, static_cast<std::size_t>(row) + 1) > 0;
    const bool is_marked = is_current || (is_active_ && handling_.selected_turn == row);
    const int middle = y + size_.middle();
    if (is_marked || is_lit)
      canvas_.write({rect_.x + 1, middle},
                    is_lit ? canvas_.theme().glyph("▌", "*") : canvas_.theme().glyph("▸", ">"),
                    is_lit ? Role::warning : Role::accent);
    if (scene_.input != RowInput::secret)
      canvas_.write_right({rect_.x + columns_.tiles - 1, middle}, std::to_string(row + 1),
                          is_marked ? Role::accent : (is_lit ? Role::strong : Role::muted));
    if (row < played_) return draw_played_row(row, y, is_lit);
    if (is_current)
      return scene_.input == RowInput::answer ? draw_row_to_answer(y) : draw_row_to_fill(y);
    for (int p = 0; p < columns_.length; ++p)
      canvas_.write({tile_at(p, y).x + size_.width / 2, middle}, canvas_.theme().glyph("·", "."),
                    Role::frame);
  }

  // In the scrollback, where a small square would be copied with the text.
  bool fills_every_row = false;

 private:
  [[nodiscard]] bool has_row_to_fill() const {
    return is_active_ && scene_.input != RowInput::nothing;
  }
  [[nodiscard]] Point tile_at(int position, int y) const {
    return {rect_.x + columns_.tiles + position * size_.step(), y};
  }
  [[nodiscard]] Point peg_at(int position, int y) const {
    return {rect_.x + columns_.pegs + position * columns_.peg_step, y + size_.middle()};
  }
  [[nodiscard]] int inner_right() const { return rect_.right() - 2; }
  // Two sides are narrow, and need that column to keep the headline apart from the headings.
  [[nodiscard]] int headline_start() const {
    return peg_at(0, 0).x - (scene_.sides.size() > 1 && size_.width > 1 ? 1 : 0);
  }

  void draw_frame() {
    const Theme& theme = canvas_.theme();
    const Role border = scene_.sides.size() > 1 && has_row_to_fill() ? Role::accent : Role::frame;
    canvas_.panel(rect_, side_.title, border);
    ui::Look look = theme.look(border);
    look.attributes &= ~unsigned{ui::Look::bold};
    const int rule = rect_.y + 1 + size_.height;
    canvas_.fill({rect_.x, rule, rect_.width, 1}, look, theme.glyph("─", "-"));
    canvas_.put({rect_.x, rule}, theme.glyph("├", "+"), look);
    canvas_.put({rect_.right() - 1, rule}, theme.glyph("┤", "+"), look);

    const std::string corner = side_.is_corner_a_switch ? std::string(theme.glyph(" ‹ ", " < "))
                                                              .append(side_.corner)
                                                              .append(theme.glyph(" › ", " > "))
                                                        : ' ' + side_.corner + ' ';
    if (!side_.corner.empty())
      canvas_.write_right({inner_right(), rect_.y}, corner,
                          side_.is_corner_a_switch ? Role::accent : Role::muted);
    if (side_.is_corner_a_switch)
      canvas_.on_click({inner_right() - width_of(corner), rect_.y, width_of(corner), 1},
                       Input::typing("/"));
    if (!has_row_to_fill() || scene_.input == RowInput::secret) return;
    const std::string tries =
        side_.tries ? tr("try {} of {}", played_ + 1, *side_.tries) : tr("try {}", played_ + 1);
    canvas_.write_right({inner_right(), rect_.bottom() - 1}, ' ' + tries + ' ', Role::muted);
  }

  void draw_secret() {
    const int y = rect_.y + 1;
    const bool is_found = played_ > 0 && notation_.rules().is_win(side_.turns.back().answer);
    for (int p = 0; p < columns_.length; ++p)
      draw_tile(canvas_, tile_at(p, y), size_,
                side_.secret ? tile_of(notation_, (*side_.secret)[static_cast<std::size_t>(p)],
                                       is_found ? Role::tile_green : Role::tile)
                             : Tile{"?", Role::tile_covered});
    const Point start = peg_at(0, y);
    const int room = inner_right() - start.x;
    if (!side_.headline.empty()) {
      canvas_.write_within({headline_start(), start.y}, side_.headline,
                           is_found ? Role::good : Role::bad, inner_right() - headline_start());
    } else if (!side_.counts.empty()) {
      const std::string count = ui::count_in_brief(side_.counts.back());
      std::string words =
          ui::tr_n("{1} secret left", "{1} secrets left", side_.counts.back().value, count);
      if (width_of(words) > room) words = tr("{} left", count);
      canvas_.write_within(start, width_of(words) > room ? count : words, Role::muted, room + 1);
    }
  }

  [[nodiscard]] Role role_of(const Turn& turn, std::size_t position, bool is_lit) const {
    const Symbol symbol = turn.guess[position];
    if (is_lit && std::ranges::count(scene_.lit_symbols, symbol) > 0) return Role::tile_lit;
    if (notation_.rules().is_win(turn.answer)) return Role::tile_green;
    if (!turn.answer.has_colors() || notation_.uses_pegs())
      return is_active_ ? role_in_row(canvas_.theme(), notation_, scene_.notebook, symbol)
                        : Role::tile;
    return role_by_colour(turn.answer.colors, position);
  }

  void draw_played_row(int row, int y, bool is_lit) {
    const Turn& turn = side_.turns[static_cast<std::size_t>(row)];
    const std::vector<KeyPeg> pegs = key_pegs_of(turn.answer, notation_.rules().length);
    const bool is_of_words = are_words_in_colours(notation_.rules(), turn.answer.kind);
    const bool tiles_tell_all = is_of_words && (canvas_.theme().has_color() || size_.width > 1);
    const int revealed =
        is_active_ && row + 1 == played_ ? handling_.pegs_revealed : columns_.length;
    const bool is_filled = fills_every_row || notation_.rules().is_win(turn.answer);
    const auto draw = is_filled ? draw_tile : draw_played_tile;
    for (int p = 0; p < columns_.length; ++p) {
      const auto position = static_cast<std::size_t>(p);
      draw(canvas_, tile_at(p, y), size_,
           tile_of(notation_, turn.guess[position],
                   p < revealed ? role_of(turn, position, is_lit) : Role::tile));
      if (!is_of_words)
        draw_key_peg(canvas_, peg_at(p, y), p < revealed ? pegs[position] : KeyPeg::none);
      // A peg has a colour of its own, so its answer goes under it.
      if (turn.answer.has_colors() && notation_.uses_pegs() && size_.pitch > 1 && p < revealed &&
          y + size_.pitch < rect_.bottom())
        draw_key_peg(canvas_, {tile_at(p, y).x + size_.width / 2, y + size_.pitch - 1},
                     pegs[position]);
    }
    canvas_.on_click(
        {rect_.x + 1, y, rect_.width - 2, size_.height},
        Input::on(Part::played_row, row, static_cast<int>(&side_ - scene_.sides.data())));
    const Rect rest{rect_.x + columns_.rest, y + size_.middle(),
                    inner_right() - rect_.x - columns_.rest, 1};
    if (is_of_words && !tiles_tell_all) canvas_.write(peg_at(0, y), notation_.format(turn.answer));
    if (side_.analysis) return draw_grade(rest, static_cast<std::size_t>(row));
    if (is_of_words) return;
    const std::string words = rest.width + 1 >= room_for_answer_words(notation_)
                                  ? ui::answer_in_brief(notation_, turn.answer)
                                  : answer_in_signs(canvas_.theme(), turn.answer);
    if (width_of(words) <= rest.width + 1) canvas_.write({rest.x, rest.y}, words, Role::muted);
  }

  // The columns are drawn from the right. As room allows, they are the loss, then the secrets left,
  // the better guess and the luck, and last a bar.
  void draw_grade(const Rect& rest, std::size_t index) {
    constexpr double notable_luck = 0.3;
    const auto width_for = [](const std::vector<std::string>& texts) {
      return width_of(std::ranges::max(texts, {}, width_of)) + 2;
    };
    const Analysis& analysis = side_.analysis.value();
    const Move& move = analysis.moves.at(index);
    const int loss_width = width_for({"~0.00", tr("loss"), tr("given"), ui::word_for("best")});
    const int count_width = width_for(
        {tr("left"),
         ui::count_in_brief({analysis.moves[0].after, analysis.moves[0].is_after_counted})});
    const int better_width = width_for({std::string(notation_.rules().length, ' '), tr("better")});
    const int luck_width = width_for({tr("lucky"), tr("unlucky"), tr("gamble")}) + 2;
    const bool has_count = rest.width + 2 >= loss_width + count_width;
    const bool has_better = rest.width + 2 >= loss_width + count_width + better_width;
    const bool has_luck = rest.width >= loss_width + count_width + better_width + luck_width;
    int right = rest.right();
    const auto column = [&](int width, const std::string& heading, const std::string& text,
                            Role role) {
      canvas_.write_right({right, rest.y}, text, role);
      const bool is_beside_headline =
          right - width_of(heading) > headline_start() + width_of(side_.headline) + 1;
      if (is_beside_headline)
        canvas_.write_right({right, rect_.y + 1 + size_.middle()}, heading, Role::muted);
      right -= width;
    };
    const bool is_given = index < analysis.given;
    const double luck = move.luck().value_or(0);
    std::string better;
    for (std::size_t p = 0; p < notation_.rules().length && move.has_better() && !is_given; ++p)
      better += ui::face_of(notation_, move.best[p]);
    if (has_better) column(better_width, tr("better"), better, Role::text);
    const std::string loss = loss_of(move);
    constexpr std::array roles{Role::good, Role::text, Role::warning, Role::bad, Role::bad};
    const bool is_gamble = move.is_won_gamble();
    if (rest.width >= width_of(loss) - 1)
      column(loss_width, tr("loss"), is_given ? tr("given") : loss,
             is_given || !move.is_graded || is_gamble
                 ? Role::muted
                 : roles.at(static_cast<std::size_t>(move.grade().value())));
    std::string fortune = luck > 0 ? tr("lucky") : tr("unlucky");
    if (is_given || std::abs(luck) < notable_luck) fortune.clear();
    if (has_luck) column(luck_width, "", is_gamble ? tr("gamble") : fortune, Role::muted);
    if (has_count)
      column(count_width, tr("left"), ui::count_in_brief({move.after, move.is_after_counted}),
             Role::text);
    // The bar is logarithmic, so that equal steps stand for equal information.
    const double share = std::log(static_cast<double>(move.after) + 1) /
                         std::log(static_cast<double>(analysis.moves[0].before) + 1);
    if (has_luck && right - rest.x >= 5)
      canvas_.fill({rest.x, rest.y, static_cast<int>(std::ceil(share * (right - rest.x))), 1},
                   canvas_.theme().look(Role::bar), canvas_.theme().glyph("▇", "#"));
  }

  void draw_row_to_fill(int y) {
    const bool has_keys = !handling_.selected_note;
    for (int p = 0; p < columns_.length; ++p) {
      const auto position = static_cast<std::size_t>(p);
      const bool is_at_cursor = has_keys && p == handling_.cursor;
      const Role role = is_at_cursor ? Role::tile_at_cursor : Role::tile_typed;
      if (const std::optional<Symbol> symbol = handling_.row.at(position)) {
        draw_tile(
            canvas_, tile_at(p, y), size_,
            scene_.input == RowInput::secret ? Tile{"*", role} : tile_of(notation_, *symbol, role));
      } else {
        draw_empty_hole(canvas_, tile_at(p, y), size_,
                        scene_.hint ? ui::face_of(notation_, (*scene_.hint)[position]) : "",
                        is_at_cursor ? Role::accent : Role::frame);
      }
      canvas_.on_click({tile_at(p, y).x, y, size_.width, size_.height}, Input::on(Part::hole, p));
    }
    const bool is_full = std::ranges::count(handling_.row, std::optional<Symbol>()) == 0;
    canvas_.button(peg_at(0, y), scene_.input == RowInput::secret ? tr("Done") : tr("Guess"),
                   is_full ? Role::main_button : Role::button, Input::of(Key::enter));
  }

  void draw_row_to_answer(int y) {
    if (!scene_.guess_to_answer) return;
    for (int p = 0; p < columns_.length; ++p) {
      const auto position = static_cast<std::size_t>(p);
      draw_tile(canvas_, tile_at(p, y), size_,
                tile_of(notation_, (*scene_.guess_to_answer)[position], Role::tile_typed));
      const Point at = peg_at(p, y);
      draw_key_peg(canvas_, at, handling_.key_pegs.at(position));
      Cell cell = canvas_.at(
          {std::min(at.x, canvas_.area().width - 1), std::min(at.y, canvas_.area().height - 1)});
      if (handling_.key_pegs.at(position) == KeyPeg::none)
        cell = {"_", canvas_.theme().look(Role::muted)};
      if (p == handling_.cursor) cell.look.attributes |= ui::Look::reverse;
      canvas_.put(at, cell.text, cell.look);
      canvas_.on_click({at.x, y, columns_.peg_step, size_.height}, Input::on(Part::hole, p));
      canvas_.on_click({tile_at(p, y).x, y, size_.width, size_.height}, Input::on(Part::hole, p));
    }
    if (columns_.rest + width_of(tr("Answer")) + 3 <= rect_.width)
      canvas_.button({rect_.x + columns_.rest, y + size_.middle()}, tr("Answer"), Role::main_button,
                     Input::on(Part::answer_button, 0));
  }

  Canvas& canvas_;
  Rect rect_;
  TileSize size_;
  const BoardScene& scene_;
  const Notation& notation_;
  const SideScene& side_;
  const Handling& handling_;
  Columns columns_;
  bool is_active_;
  int played_;
};

}  // namespace

int narrowest_turn_panel(const TileSize& size, const Notation& notation) {
  return Columns(size, notation).rest + 1;
}

int room_for_answer_words(const Notation& notation) {
  return std::max(width_of(ui::answer_in_brief(notation, {2, 2})),
                  width_of(ui::answer_in_brief(notation, {0, 2, notation.rules().answer_kind}))) +
         1;
}

int turn_panel_height(const TileSize& size, int rows) {
  return 3 + 2 * size.height + (rows - 1) * size.pitch;
}

int rows_wanted(const SideScene& side, bool has_row_to_fill) {
  constexpr std::size_t usual = 10;
  if (!side.headline.empty()) return std::max(1, static_cast<int>(side.turns.size()));
  return static_cast<int>(std::max(side.turns.size() + (has_row_to_fill ? 1 : 0),
                                   std::min(side.tries.value_or(usual), usual)));
}

void draw_turn_panel(Canvas& canvas, const Rect& rect, const TileSize& size,
                     const BoardScene& scene, std::size_t side, const Handling& handling) {
  TurnPanel(canvas, rect, size, scene, side, handling).draw();
}

ui::Lines turns_as_lines(const Theme& theme, const Notation& notation, const SideScene& side,
                         int width) {
  const bool is_of_words =
      !side.turns.empty() && are_words_in_colours(notation.rules(), side.turns[0].answer.kind);
  const bool has_room = theme.has_color() && (notation.uses_pegs() || is_of_words) &&
                        narrowest_turn_panel(tile_sizes[2], notation) <= width;
  const BoardScene scene{.notation = notation, .sides = {side}, .input = RowInput::nothing};
  const Handling untouched;
  Canvas canvas(theme, width, static_cast<int>(side.turns.size()));
  TurnPanel panel(canvas, canvas.area(), has_room ? tile_sizes[2] : tile_sizes.back(), scene, 0,
                  untouched);
  panel.fills_every_row = true;
  for (int row = 0; row < canvas.area().height; ++row) panel.draw_row(row, row);
  return canvas.to_lines();
}

}  // namespace bulls::live
