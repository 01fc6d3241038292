#include "cmd/board/plain_board.hpp"

#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/analysis_view.hpp"
#include "cmd/views/count_view.hpp"
#include "cmd/views/pegs.hpp"
#include "core/game/daily.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::Style;
using ui::tr;

std::string tile(const std::string& face) {
  return ' ' + face + ' ';
}

Style style_of(Colors colors, std::size_t position) {
  if (colors.is_green(position)) return Style::on_green;
  return colors.is_yellow(position) ? Style::on_yellow : Style::on_grey;
}

Style style_of_note(char state) {
  if (state == '+' || state == 'o') return Style::green;
  if (state == '?') return Style::yellow;
  return state == 'x' ? Style::red : Style::dim;
}

}  // namespace

Message title_of(const Game& game) {
  if (game.daily_number)
    return msg("Daily number {}, {}", *game.daily_number, format_day(game.date()));
  if (game.traits().is_coached) return msg("Retry from turn {}", game.given + 1);
  return game.evil ? msg("Practice against an evil secret") : msg(game.traits().title);
}

std::string TextBoard::title() const {
  return tr("{}: {}", console_.paint(Style::bold, ui::translate(title_of(scene_.game))),
            scene_.notation.describe_secrets());
}

std::string TextBoard::bull() const {
  return console_.paint(Style::green, console_.glyph("●", "B"));
}

std::string TextBoard::cow() const {
  return console_.paint(Style::yellow, console_.glyph("○", "C"));
}

Notebook::Mark TextBoard::mark_of(Symbol symbol) const {
  return symbol == hole ? Notebook::Mark::absent : scene_.game.notebook.mark(symbol);
}

std::string TextBoard::marked(Symbol symbol, std::string_view text) const {
  const Notebook::Mark mark = mark_of(symbol);
  if (mark == Notebook::Mark::unmarked) return std::string(text);
  return console_.paint(mark == Notebook::Mark::present ? Style::standing_out : Style::dim, text);
}

// A peg that is marked absent loses its colour.
std::string TextBoard::face(Symbol symbol, bool roomy) const {
  const Notation& notation = scene_.notation;
  const std::string plain{ui::face_of(notation, symbol)};
  if (!console_.has_color() || !notation.uses_pegs()) return marked(symbol, plain);
  const Notebook::Mark mark = mark_of(symbol);
  const std::string text = roomy ? tile(plain) : plain;
  if (mark == Notebook::Mark::absent) return marked(symbol, text);
  return console_.paint(std::string(mark == Notebook::Mark::present ? "1;4;" : "")
                            .append(ui::peg_look(notation, symbol).codes()),
                        text);
}

ui::Lines TextBoard::legend(std::size_t width) const {
  const Game& game = scene_.game;
  const AnswerType& type = type_of(game.terms.answer_kind());
  std::vector<std::string> signs{type.tells_bulls ? tr("{} bull: right symbol, right place", bull())
                                                  : tr("{} right symbol, in any place", cow())};
  if (!type.has_one_count()) signs.push_back(tr("{} cow: right symbol, wrong place", cow()));
  ui::Lines lines = ui::flowed(signs, width);
  const auto add = [&](const std::vector<std::string>& items) {
    ui::append(lines, ui::flowed(items, width));
  };
  if (game.terms.answer_kind() == AnswerKind::colours) {
    add({tr("answers: {} in place", console_.paint(Style::on_green, tile("G"))),
         tr("{} elsewhere", console_.paint(Style::on_yellow, tile("Y"))),
         tr("{} absent, or one too many", console_.paint(Style::on_grey, tile(".")))});
  }
  if (scene_.notation.uses_pegs()) {
    std::vector<std::string> pegs = ui::peg_legend(console_, scene_.notation);
    if (game.terms.answer_kind() == AnswerKind::colours) pegs[0] = tr("pegs: {}", pegs[0]);
    add(pegs);
  }
  return lines;
}

std::string TextBoard::guess(const Turn& turn, bool roomy) const {
  const bool has_pegs = console_.has_color() && scene_.notation.uses_pegs();
  const bool has_tiles = console_.has_color() && !has_pegs && turn.answer.has_colors();
  std::string text;
  for (std::size_t p = 0; p < scene_.notation.rules().length; ++p) {
    const std::string plain = ui::face_of(scene_.notation, turn.guess[p]);
    if (roomy && p > 0 && !has_pegs && !has_tiles) text += ' ';
    text += has_tiles ? console_.paint(style_of(turn.answer.colors, p), roomy ? tile(plain) : plain)
                      : face(turn.guess[p], roomy);
  }
  return text;
}

std::string TextBoard::marks(const Answer& answer) const {
  if (!answer.has_colors())
    return ui::repeated(bull(), answer.bulls) + ui::repeated(cow(), answer.cows);
  const std::string letters = scene_.notation.format(answer);
  std::string text;
  for (std::size_t p = 0; p < letters.size(); ++p)
    text += console_.paint(style_of(answer.colors, p), letters.substr(p, 1));
  return text;
}

ui::Lines TextBoard::turns(std::size_t most) const {
  const Game& game = scene_.game;
  const std::size_t length = game.rules().length;
  const AnswerType& type = type_of(game.terms.answer_kind());
  const auto heading = [&](const std::string& text) { return console_.paint(Style::dim, text); };
  ui::Rows rows{{heading("#"), heading(ui::word_for("guess")),
                 heading(type.tells_bulls ? tr("bulls") : tr("total")),
                 type.has_one_count() ? "" : heading(tr("cows")), std::string(length, ' '),
                 scene_.left.empty() ? "" : heading(tr("left"))}};
  const std::size_t first = game.turns.size() - std::min(most, game.turns.size());
  for (std::size_t i = first; i < game.turns.size(); ++i) {
    const Answer& answer = game.turns[i].answer;
    rows.push_back({std::to_string(i + 1), guess(game.turns[i], true),
                    std::to_string(answer.bulls + (type.tells_bulls ? 0 : answer.cows)),
                    type.has_one_count() ? "" : std::to_string(answer.cows), marks(answer),
                    scene_.left.empty() ? "" : ui::count_in_brief(scene_.left[i + 1])});
  }
  // The heading keeps its width from the first turn on, so that the notebook stays in place.
  const bool tiles = console_.has_color() && (scene_.notation.uses_pegs() ||
                                              game.terms.answer_kind() == AnswerKind::colours);
  rows[0][1] = ui::padded(rows[0][1], tiles ? 3 * length : 2 * length - 1);
  rows[0][0].insert(0, " ");
  ui::Lines lines = ui::aligned(rows, "rlrrlr");
  if (first > 0)
    lines.insert(lines.begin() + 1, heading("      " + tr("{} more in :board", first)));
  return lines;
}

ui::Lines TextBoard::record(const std::string& title) const {
  ui::Lines lines{title, ""};
  if (scene_.game.turns.empty()) return lines;
  ui::append(lines, turns(max_turns));
  lines.emplace_back();
  return lines;
}

ui::Lines TextBoard::notebook() const {
  const Rules& rules = scene_.game.rules();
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
      (lines.back() += ' ') += console_.paint(style_of_note(state), text);
    }
  }
  return lines;
}

std::string TextBoard::status() const {
  const Game& game = scene_.game;
  const std::optional<std::size_t> tries = game.tries_left();
  std::vector<Message> facts{
      ui::level_of(game.terms.level, game.terms.guess_policy),
      tries ? msg_n("{} try left", "{} tries left", *tries) : msg("unlimited tries")};
  if (!scene_.left.empty()) facts.push_back(ui::possible_secrets_in_words(scene_.left.back()));
  if (game.daily_number && !may_count(game, now())) facts.push_back(msg("does not count"));
  if (game.hints > 0) facts.push_back(msg_n("{} hint", "{} hints", game.hints));
  return ui::translate(joined(facts, console_.glyph(" · ", " | ")));
}

}  // namespace bulls
