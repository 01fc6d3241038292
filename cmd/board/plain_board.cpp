#include "cmd/board/plain_board.hpp"

#include "cmd/board/panels.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"

namespace bulls::live {
namespace {

using ui::Look;
using ui::Text;
using ui::tr;
namespace looks = ui::looks;

Look look_of_color(const Theme& theme, Colors colors, std::size_t position) {
  if (colors.is_green(position)) return theme.in_place();
  return colors.is_yellow(position) ? theme.elsewhere() : looks::on_grey;
}

Look look_of_note(char state) {
  if (state == '+' || state == 'o') return looks::green;
  if (state == '?') return looks::yellow;
  return state == 'x' ? looks::red : looks::dim;
}

Text bull_sign(const Theme& theme) {
  return {theme.glyph("●", "B"), looks::green};
}

Text cow_sign(const Theme& theme) {
  return {theme.glyph("○", "C"), looks::yellow};
}

// A symbol that is marked absent fades, and one marked present stands out.
Look look_of_symbol(const Notation& notation, Symbol symbol, Role mark) {
  if (symbol == hole || mark == Role::tile_absent) return looks::dim;
  Look look = notation.uses_pegs() ? ui::peg_look(notation, symbol) : Look{};
  if (mark != Role::tile_present) return look;
  if (!notation.uses_pegs()) look = looks::green;
  look.attributes = Look::bold | Look::underline;
  return look;
}

Text guess_as_text(const Theme& theme, const Notation& notation,
                   const std::optional<Notebook>& notebook, const Turn& turn) {
  const bool has_tiles = theme.has_color() && (notation.uses_pegs() || turn.answer.has_colors());
  const bool shows_answer = turn.answer.has_colors() && !notation.uses_pegs();
  std::vector<Text> symbols;
  for (std::size_t p = 0; p < notation.rules().length; ++p) {
    const std::string face = ui::face_of(notation, turn.guess[p]);
    const Role mark = role_in_row(theme, notation, notebook, turn.guess[p]);
    symbols.emplace_back(has_tiles ? ' ' + face + ' ' : face,
                         shows_answer ? look_of_color(theme, turn.answer.colors, p)
                                      : look_of_symbol(notation, turn.guess[p], mark));
  }
  return ui::join(symbols, has_tiles ? "" : " ");
}

Text answer_as_text(const Theme& theme, const Notation& notation, const Answer& answer) {
  Text text;
  if (answer.has_colors()) {
    const std::string letters = notation.format(answer);
    for (std::size_t p = 0; p < letters.size(); ++p)
      text += {letters.substr(p, 1), look_of_color(theme, answer.colors, p)};
  } else {
    for (std::size_t i = 0; i < answer.bulls + answer.cows; ++i)
      text += i < answer.bulls ? bull_sign(theme) : cow_sign(theme);
  }
  return text;
}

ui::Lines notebook_table(const Theme& theme, const BoardScene& scene) {
  const Notation& notation = scene.notation;
  const Rules& rules = notation.rules();
  const Notebook& notebook = scene.notebook.value();
  ui::Lines lines{ui::dim("  " + tr("notebook (+ in, - out)")), "    "};
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol)
    lines.back() +=
        " " + Text(ui::face_of(notation, symbol),
                   look_of_symbol(notation, symbol, role_by_mark(scene.notebook, symbol)));
  for (std::size_t row = 0; row <= rules.length; ++row) {
    lines.push_back(row == 0 ? "    " : ui::dim(formatted("{:4}", row)));
    const std::string_view unmarked = row == 0 ? " " : theme.glyph("·", ".");
    for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
      const char state = notebook.at({row, symbol});
      lines.back() +=
          " " + Text(state == '.' ? unmarked : std::string_view(&state, 1), look_of_note(state));
    }
  }
  return lines;
}

}  // namespace

ui::Lines legend_of(const Theme& theme, const BoardScene& scene, std::size_t width) {
  const AnswerType& type = type_of(scene.answer_kind);

  std::vector<Text> signs{type.tells_bulls
                              ? tr("{} bull: right symbol, right place", bull_sign(theme))
                              : tr("{} right symbol, in any place", cow_sign(theme))};
  if (!type.has_one_count())
    signs.push_back(tr("{} cow: right symbol, wrong place", cow_sign(theme)));
  ui::Lines lines = scene.has_words_in_colours() ? ui::Lines{} : ui::flowed(signs, width);
  const auto tile = [&](const char* face, const Look& look) {
    return Text(face, theme.has_color() ? look : Look{});
  };
  if (type.tells_positions)
    ui::append(lines, ui::flowed({tr("answers: {} in place", tile(" G ", theme.in_place())),
                                  tr("{} elsewhere", tile(" Y ", theme.elsewhere())),
                                  tr("{} absent, or one too many", tile(" . ", looks::on_grey))},
                                 width));
  if (scene.notation.uses_pegs()) {
    std::vector<Text> pegs = ui::peg_legend(theme, scene.notation);
    if (type.tells_positions) pegs[0] = tr("pegs: {}", pegs[0]);
    ui::append(lines, ui::flowed(pegs, width));
  }
  return lines;
}

ui::Lines turn_table(const Theme& theme, const BoardScene& scene, std::size_t side,
                     std::size_t most) {
  const Notation& notation = scene.notation;
  const std::vector<Turn>& turns = scene.sides.at(side).turns;
  const std::vector<SecretCount>& counts = scene.sides.at(side).counts;
  const std::optional<Notebook> notebook =
      side == scene.active_side ? scene.notebook : std::nullopt;
  const std::size_t length = notation.rules().length;
  const AnswerType& type = type_of(scene.answer_kind);
  // The headings have their full width before the first turn, so that the notebook stays in place.
  const bool has_tiles = theme.has_color() && (notation.uses_pegs() || type.tells_positions);
  ui::Rows rows{
      {" " + ui::dim("#"),
       ui::padded(ui::dim(ui::word_for("guess")), has_tiles ? 3 * length : 2 * length - 1),
       ui::dim(type.tells_bulls ? tr("bulls") : tr("total")),
       ui::dim(type.has_one_count() ? "" : tr("cows")), std::string(length, ' '),
       ui::dim(counts.empty() ? "" : tr("left"))}};
  const std::size_t first = turns.size() - std::min(most, turns.size());
  for (std::size_t i = first; i < turns.size(); ++i) {
    const Answer& answer = turns[i].answer;
    rows.push_back({std::to_string(i + 1), guess_as_text(theme, notation, notebook, turns[i]),
                    std::to_string(answer.bulls + (type.tells_bulls ? 0 : answer.cows)),
                    type.has_one_count() ? "" : std::to_string(answer.cows),
                    answer_as_text(theme, notation, answer),
                    counts.empty() ? "" : ui::count_in_brief(counts[i + 1])});
  }
  ui::Lines lines = ui::aligned(rows, "rlrrlr");
  if (first > 0)
    lines.insert(lines.begin() + 1, ui::dim("      " + tr("{} more in :board", first)));
  return lines;
}

ui::Lines plain_board(const Theme& theme, const BoardScene& scene, std::size_t width,
                      std::size_t most_turns) {
  ui::Lines lines;
  for (std::size_t side = 0; side < scene.sides.size(); ++side) {
    if (scene.sides.size() > 1) lines.push_back(ui::bold(scene.sides[side].title));
    const ui::Lines turns = turn_table(theme, scene, side, most_turns);
    const bool has_notebook = side == scene.active_side && scene.notebook;
    ui::append(lines,
               has_notebook ? ui::beside(turns, notebook_table(theme, scene), width) : turns);
    lines.emplace_back();
  }
  return lines;
}

ui::Lines side_by_side(const Theme& theme, const Notation& notation,
                       const std::vector<SideScene>& games, std::size_t width) {
  ui::Lines both;
  for (const SideScene& game : games) {
    ui::Lines lines{ui::dim(game.title)};
    for (const Turn& turn : game.turns) {
      const bool tiles_tell =
          theme.has_color() && turn.answer.has_colors() && !notation.uses_pegs();
      // A sign comes first, so that the importer takes no such line for a turn.
      lines.push_back(ui::dim(theme.glyph("│ ", "| ")) + guess_as_text(theme, notation, {}, turn) +
                      (tiles_tell ? "" : "  " + answer_as_text(theme, notation, turn.answer)));
    }
    both = both.empty() ? lines : ui::beside(both, lines, width);
  }
  return both;
}

ui::Lines lasting_record(const Theme& theme, const ui::Text& title, const BoardScene& scene,
                         std::size_t width) {
  ui::Lines lines{title, ""};
  for (const SideScene& side : scene.sides) {
    if (side.turns.empty()) continue;
    if (scene.sides.size() > 1) lines.emplace_back(side.title);
    ui::append(lines, turns_as_lines(theme, scene.notation, side, static_cast<int>(width)));
    lines.emplace_back();
  }
  return lines;
}

}  // namespace bulls::live
