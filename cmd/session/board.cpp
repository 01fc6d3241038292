#include "cmd/session/board.hpp"

#include "cmd/system/environment.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/game/daily.hpp"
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

Message name_of(const Game& game) {
  if (game.daily_number)
    return msg("Daily number {}, {}", *game.daily_number, format_day(game.date()));
  if (game.mode == Mode::challenge) return msg("Challenge");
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

std::string Board::marked(Symbol symbol, std::string_view text) const {
  const Notebook::Mark mark =
      symbol == hole ? Notebook::Mark::absent : scene_.game.notebook.mark(symbol);
  if (mark == Notebook::Mark::unmarked) return console_.paint(Style::bold, text);
  return console_.paint(mark == Notebook::Mark::present ? Style::green : Style::dim, text);
}

ui::Lines Board::legend() const {
  const Game& game = scene_.game;
  ui::Lines lines = ui::flowed({tr("{} bull: right symbol, right place", bull()),
                                tr("{} cow: right symbol, wrong place", cow())},
                               console_.width());
  const auto add = [&](const std::vector<std::string>& items) {
    for (std::string& line : ui::flowed(items, console_.width())) lines.push_back(std::move(line));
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

std::string Board::guess(const Turn& turn) const {
  const Rules& rules = scene_.game.variant.rules;
  std::string text;
  for (std::size_t p = 0; p < rules.length; ++p) {
    const char symbol = ui::face_of(scene_.notation, turn.guess[p]);
    if (console_.has_color() && scene_.notation.uses_pegs()) {
      text += ui::peg(console_, scene_.notation, turn.guess[p]);
    } else if (console_.has_color() && turn.answer.colors) {
      text += console_.paint(style_of(*turn.answer.colors, p), tile(symbol));
    } else {
      text.append(p == 0 ? "" : " ").append(marked(turn.guess[p], {&symbol, 1}));
    }
  }
  return text;
}

ui::Lines Board::turns(std::size_t most) const {
  const Game& game = scene_.game;
  const auto heading = [&](const std::string& text) { return console_.paint(Style::dim, text); };
  std::vector<std::vector<std::string>> rows{
      {heading("#"), heading(ui::word_for("guess")), heading(tr("bulls")), heading(tr("cows")),
       std::string(game.rules().length, ' '), scene_.left.empty() ? "" : heading(tr("left"))}};
  const std::size_t first = game.turns.size() - std::min(most, game.turns.size());

  for (std::size_t i = first; i < game.turns.size(); ++i) {
    const Answer& answer = game.turns[i].answer;
    std::string marks = ui::repeated(bull(), answer.bulls) + ui::repeated(cow(), answer.cows);
    if (answer.colors) {
      const std::string letters = scene_.notation.format(answer);
      marks.clear();
      for (std::size_t p = 0; p < letters.size(); ++p)
        marks += console_.paint(style_of(*answer.colors, p), letters.substr(p, 1));
    }
    rows.push_back({std::to_string(i + 1), guess(game.turns[i]), std::to_string(answer.bulls),
                    std::to_string(answer.cows), marks,
                    scene_.left.empty() ? "" : std::to_string(scene_.left[i + 1])});
  }
  // The heading keeps its width from the first turn on, so that the notebook stays in place.
  const bool tiles =
      console_.has_color() && (scene_.notation.uses_pegs() || game.variant.level == Level::easy);
  rows[0][1] =
      ui::padded(rows[0][1], tiles ? 3 * game.rules().length : 2 * game.rules().length - 1);
  rows[0][0].insert(0, " ");
  ui::Lines lines = ui::aligned(rows, "rlrrlr");
  if (first > 0)
    lines.insert(lines.begin() + 1, heading("      " + tr("{} more in :board", first)));
  return lines;
}

ui::Lines Board::notebook() const {
  const Rules& rules = scene_.game.variant.rules;
  const Notebook& notebook = scene_.game.notebook;
  std::string symbols = "    ";
  std::string marks = "    ";
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
    const Notebook::Mark mark = notebook.mark(symbol);
    symbols.append(" ").append(
        marked(symbol, std::string(1, ui::face_of(scene_.notation, symbol))));
    marks.append(" ").append(mark == Notebook::Mark::unmarked
                                 ? " "
                                 : marked(symbol, std::string(1, static_cast<char>(mark))));
  }
  ui::Lines lines{console_.paint(Style::dim, "  " + tr("notebook (+ in, - out)")), symbols, marks};
  for (std::size_t p = 0; p < rules.length; ++p) {
    std::string line = console_.paint(Style::dim, (p < 9 ? "   " : "  ") + std::to_string(p + 1));
    for (const char cell : notebook.cells_at(p)) {
      line += ' ';
      line += cell == '.' ? console_.paint(Style::dim, console_.glyph("·", "."))
                          : console_.paint(cell == '?' ? Style::yellow : Style::red, {&cell, 1});
    }
    lines.push_back(line);
  }
  return lines;
}

std::string Board::status() const {
  const Game& game = scene_.game;
  const std::optional<std::size_t> tries = game.tries_left();
  std::vector<Message> facts{
      ui::level_of(game.variant),
      tries ? msg_n("{} try left", "{} tries left", *tries) : msg("unlimited tries")};
  if (!scene_.left.empty())
    facts.push_back(msg_n("{} possible secret", "{} possible secrets", scene_.left.back()));
  if (game.daily_number && !may_count(game, now())) facts.push_back(msg("does not count"));
  if (game.hints > 0) facts.push_back(msg_n("{} hint", "{} hints", game.hints));
  return ui::translate(joined(facts, console_.glyph(" · ", " | ")));
}

}  // namespace bulls
