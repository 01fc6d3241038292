#include "core/game/notebook.hpp"

#include "core/rules/answer_type.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view mark_cycle = ".-+";
constexpr std::string_view cell_cycle = ".?xo";

void advance(char& state, std::string_view cycle) {
  // A state that is not of this cycle is followed by its first.
  state = cycle[(cycle.find(state) + 1) % cycle.size()];
}

}  // namespace

Notebook::Notebook(const Rules& rules) : marks_(rules.symbols, '.'), cells_(rules.length, marks_) {}

void Notebook::cycle(NotebookPlace place, Cycle way) {
  if (place.row == 0) {
    advance(marks_[place.symbol], mark_cycle);
  } else {
    char& cell = cells_[place.row - 1][place.symbol];
    advance(cell, way == Cycle::here ? "o." : (way == Cycle::four_states ? cell_cycle : ".?x"));
  }
}

void Notebook::set(Symbol symbol, Mark mark) {
  if (symbol != hole) marks_[symbol] = static_cast<char>(mark);
}

void Notebook::learn(const Turn& turn) {
  const std::size_t length = cells_.size();
  if (!type_of(turn.answer.kind).tells_total && turn.answer.bulls < length) return;
  const std::size_t found = turn.answer.bulls + turn.answer.cows;
  const Colors colors = turn.answer.colors;
  if (found == length) marks_.assign(marks_.size(), static_cast<char>(Mark::absent));
  for (std::size_t p = 0; p < length && (found == 0 || turn.answer.has_colors()); ++p)
    set(turn.guess[p], Mark::absent);
  for (std::size_t p = 0; p < length; ++p) {
    if (found == length || colors.is_green(p) || colors.is_yellow(p)) {
      set(turn.guess[p], Mark::present);
    }
  }
}

std::string Notebook::to_text() const {
  std::string text = marks_;
  for (const std::string& row : cells_) (text += ' ') += row;
  return text;
}

std::optional<Notebook> Notebook::from_text(const Rules& rules, std::string_view text) {
  const std::vector<std::string_view> rows = fields(text, ' ');
  if (rows.size() != rules.length + 1) return std::nullopt;
  Notebook notebook(rules);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != rules.symbols ||
        rows[i].find_first_not_of(i == 0 ? mark_cycle : cell_cycle) != std::string_view::npos) {
      return std::nullopt;
    }
    (i == 0 ? notebook.marks_ : notebook.cells_[i - 1]) = rows[i];
  }
  return notebook;
}

}  // namespace bulls
