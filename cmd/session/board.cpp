#include "cmd/session/board.hpp"

#include "cmd/system/environment.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/headcount_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/game/daily.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::Style;
using ui::tr;

std::string tile(char symbol) {
  return {' ', symbol, ' '};
}

Style style_of(Colors colors, std::size_t position) {
  if (colors.is_green(position)) return Style::on_green;
  return colors.is_yellow(position) ? Style::on_yellow : Style::on_grey;
}

Style style_of_note(char state) {
  if (state == '+') return Style::green;
  if (state == '?') return Style::yellow;
  return state == 'x' ? Style::red : Style::dim;
}

Message name_of(const Game& game) {
  if (game.daily_number)
    return msg("Daily number {}, {}", *game.daily_number, format_day(game.date()));
  if (game.mode == Mode::challenge) return msg("Challenge");
  if (game.mode == Mode::retry) return msg("Retry from turn {}", game.given + 1);
  if (game.mode == Mode::drill) return msg("Drill");
  if (game.mode == Mode::puzzle) return msg("Puzzle");
  return game.evil ? msg("Practice against an evil secret") : msg("Practice");
}

}  // namespace

std::string Board::title() const {
  return tr("{}: {}", console_.paint(Style::bold, ui::translate(name_of(scene_.game))),
            scene_.notation.describe_secrets());
}

std::string Board::bull() const {
  return console_.paint(Style::green, console_.glyph("●", "B"));
}

std::string Board::cow() const {
  return console_.paint(Style::yellow, console_.glyph("○", "C"));
}

Notebook::Mark Board::mark_of(Symbol symbol) const {
  return symbol == hole ? Notebook::Mark::absent : scene_.game.notebook.mark(symbol);
}

std::string Board::marked(Symbol symbol, std::string_view text) const {
  const Notebook::Mark mark = mark_of(symbol);
  if (mark == Notebook::Mark::unmarked) return std::string(text);
  return console_.paint(mark == Notebook::Mark::present ? Style::standing_out : Style::dim, text);
}

// A peg that is marked absent loses its colour.
std::string Board::face(Symbol symbol, bool roomy) const {
  const Notation& notation = scene_.notation;
  const std::string plain{ui::face_of(notation, symbol)};
  if (!console_.has_color() || !notation.uses_pegs()) return marked(symbol, plain);
  const Notebook::Mark mark = mark_of(symbol);
  const std::string text = roomy ? tile(plain[0]) : plain;
  if (mark == Notebook::Mark::absent) return marked(symbol, text);
  return console_.paint(std::string(mark == Notebook::Mark::present ? "1;4;" : "")
                            .append(ui::peg_color(notation, symbol)),
                        text);
}

std::string Board::key(Symbol symbol) const {
  const Notebook::Mark mark = mark_of(symbol);
  const std::string sides =
      mark == Notebook::Mark::unmarked ? "[]" : std::string(2, static_cast<char>(mark));
  return marked(symbol, sides.substr(0, 1)) + face(symbol, false) + marked(symbol, sides.substr(1));
}

ui::Lines Board::legend(std::size_t width) const {
  const Game& game = scene_.game;
  ui::Lines lines = ui::flowed({tr("{} bull: right symbol, right place", bull()),
                                tr("{} cow: right symbol, wrong place", cow())},
                               width);
  const auto add = [&](const std::vector<std::string>& items) {
    ui::append(lines, ui::flowed(items, width));
  };
  if (game.variant.level == Level::easy) {
    add({tr("answers: {} in place", console_.paint(Style::on_green, tile('G'))),
         tr("{} elsewhere", console_.paint(Style::on_yellow, tile('Y'))),
         tr("{} absent, or one too many", console_.paint(Style::on_grey, tile('.')))});
  }
  if (scene_.notation.uses_pegs()) {
    std::vector<std::string> pegs = ui::peg_legend(console_, scene_.notation);
    if (game.variant.level == Level::easy) pegs[0] = tr("pegs: {}", pegs[0]);
    add(pegs);
  }
  return lines;
}

std::string Board::guess(const Turn& turn, bool roomy) const {
  const bool has_pegs = console_.has_color() && scene_.notation.uses_pegs();
  const bool has_tiles = console_.has_color() && !has_pegs && turn.answer.colors;
  std::string text;
  for (std::size_t p = 0; p < scene_.notation.rules().length; ++p) {
    const char plain = ui::face_of(scene_.notation, turn.guess[p]);
    if (roomy && p > 0 && !has_pegs && !has_tiles) text += ' ';
    text += has_tiles ? console_.paint(style_of(*turn.answer.colors, p),
                                       roomy ? tile(plain) : std::string{plain})
                      : face(turn.guess[p], roomy);
  }
  return text;
}

std::string Board::marks(const Answer& answer) const {
  if (!answer.colors) return ui::repeated(bull(), answer.bulls) + ui::repeated(cow(), answer.cows);
  const std::string letters = scene_.notation.format(answer);
  std::string text;
  for (std::size_t p = 0; p < letters.size(); ++p)
    text += console_.paint(style_of(*answer.colors, p), letters.substr(p, 1));
  return text;
}

ui::Lines Board::turns(std::size_t most) const {
  const Game& game = scene_.game;
  const std::size_t length = game.variant.rules.length;
  const auto heading = [&](const std::string& text) { return console_.paint(Style::dim, text); };
  ui::Rows rows{{heading("#"), heading(ui::word_for("guess")), heading(tr("bulls")),
                 heading(tr("cows")), std::string(length, ' '),
                 scene_.left.empty() ? "" : heading(tr("left"))}};
  const std::size_t first = game.turns.size() - std::min(most, game.turns.size());
  for (std::size_t i = first; i < game.turns.size(); ++i) {
    const Answer& answer = game.turns[i].answer;
    rows.push_back({std::to_string(i + 1), guess(game.turns[i], true), std::to_string(answer.bulls),
                    std::to_string(answer.cows), marks(answer),
                    scene_.left.empty() ? "" : ui::count_in_brief(scene_.left[i + 1])});
  }
  // The heading keeps its width from the first turn on, so that the notebook stays in place.
  const bool tiles =
      console_.has_color() && (scene_.notation.uses_pegs() || game.variant.level == Level::easy);
  rows[0][1] = ui::padded(rows[0][1], tiles ? 3 * length : 2 * length - 1);
  rows[0][0].insert(0, " ");
  ui::Lines lines = ui::aligned(rows, "rlrrlr");
  if (first > 0)
    lines.insert(lines.begin() + 1, heading("      " + tr("{} more in :board", first)));
  return lines;
}

ui::Lines Board::record(const std::string& title) const {
  ui::Lines lines{title, ""};
  if (scene_.game.turns.empty()) return lines;
  ui::append(lines, turns(max_turns));
  lines.emplace_back();
  return lines;
}

std::string Board::narrow_turn(std::size_t index) const {
  const Turn& turn = scene_.game.turns[index];
  const std::size_t length = scene_.notation.rules().length;
  std::size_t widest_count = 0;
  // Counts only fall, but an estimate may be written shorter than a later count.
  for (std::size_t i = 1; i < std::min<std::size_t>(scene_.left.size(), 32); ++i)
    widest_count = std::max(widest_count, ui::count_in_brief(scene_.left[i]).size());
  const auto flush_right = [](std::uint64_t number, std::uint64_t greatest) {
    return formatted("{:>{}}", number, std::to_string(greatest).size());
  };
  return formatted(
      " {} {} {},{} {} {}",
      console_.paint(Style::dim, flush_right(index + 1, scene_.game.turns.size())),
      guess(turn, false), flush_right(turn.answer.bulls, length),
      flush_right(turn.answer.cows, length), ui::padded(marks(turn.answer), length),
      scene_.left.empty()
          ? ""
          : console_.paint(
                Style::dim,
                formatted("{:>{}}", ui::count_in_brief(scene_.left[index + 1]), widest_count)));
}

ui::Lines Board::notebook(std::optional<NotebookPlace> selected) const {
  const Rules& rules = scene_.game.variant.rules;
  const Notebook& notebook = scene_.game.notebook;
  ui::Lines lines{console_.paint(Style::dim, "  " + tr("notebook (+ in, - out)")), "    "};
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol)
    (lines.back() += ' ') += face(symbol, false);
  for (std::size_t row = 0; row <= rules.length; ++row) {
    lines.push_back(row == 0 ? "    " : console_.paint(Style::dim, formatted("{:4}", row)));
    for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
      const char state =
          row == 0 ? static_cast<char>(notebook.mark(symbol)) : notebook.cells_at(row - 1)[symbol];
      const std::string text(state != '.' ? std::string_view(&state, 1)
                                          : (row == 0 ? " " : console_.glyph("·", ".")));
      (lines.back() += ' ') += console_.paint(
          selected == NotebookPlace{row, symbol} ? Style::selected : style_of_note(state), text);
    }
  }
  return lines;
}

std::string Board::status() const {
  const Game& game = scene_.game;
  const std::optional<std::size_t> tries = game.tries_left();
  std::vector<Message> facts{
      ui::level_of(game.variant),
      tries ? msg_n("{} try left", "{} tries left", *tries) : msg("unlimited tries")};
  if (!scene_.left.empty()) facts.push_back(ui::possible_secrets_in_words(scene_.left.back()));
  if (game.daily_number && !may_count(game, now())) facts.push_back(msg("does not count"));
  if (game.hints > 0) facts.push_back(msg_n("{} hint", "{} hints", game.hints));
  return ui::translate(joined(facts, console_.glyph(" · ", " | ")));
}

}  // namespace bulls
