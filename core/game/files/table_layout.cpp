#include "core/game/files/table_layout.hpp"

#include <algorithm>

#include "core/game/files/likeness.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// These name the guess in some tables and the turn's number in others; the likelier guess first.
constexpr std::string_view guess_or_number =
    "code nombre number essai essais try tentative attempt coup move";

// Removes what spreadsheets and Markdown wrap around a value.
std::string bare(std::string_view cell) {
  cell = trim(cell, " \t*`'");
  if (cell.starts_with('=')) cell.remove_prefix(1);
  const std::size_t point = cell.find_first_not_of("0123456789");
  if (point != 0 && point != std::string_view::npos && is_among(cell.substr(point), ".0 .00")) {
    cell = cell.substr(0, point);
  }
  return std::string(cell);
}

std::vector<std::string> split_cells(std::string_view line, char delimiter) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  if (delimiter == ' ') line = trim(line);
  if (delimiter == '|') {
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
  }
  for (const char c : line) {
    if (c == '"') {
      quoted = !quoted;
    } else if (quoted || (c != delimiter && (delimiter != ' ' || c != '\t'))) {
      cells.back() += c;
    } else if (delimiter != ' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) cell = bare(cell);
  return cells;
}

// The one word that says what a column is: "Number of bulls" and "Bulls (B)" are both "bulls".
std::string key_word(std::string_view heading) {
  std::vector<std::string_view> found = words(heading.substr(0, heading.find('(', 1)), " _-.:?()");
  const auto drop = [&](std::string_view list) {
    const auto listed = [&](std::string_view word) { return is_among(word, list); };
    if (!std::all_of(found.begin(), found.end(), listed)) std::erase_if(found, listed);
  };
  drop(
      "of de du my your the peg pegs pion pions place places placee placees count n° no nb num # "
      "id");
  drop("number nombre numero");
  std::string word;
  for (const std::string_view piece : found) word += piece;
  return word;
}

// The two counts that a heading such as "Cows/Bulls" or "Answer (white, black)" names, in order.
std::vector<std::string> pair_named_in(std::string_view heading) {
  std::vector<std::string> names;
  for (const std::string_view word : words(heading, " /,;-+&_()[]")) {
    if (find_label(word).counts != Counts::nothing) names.emplace_back(word);
  }
  // "Cows (B)" gives one count two names.
  const bool is_pair = names.size() == 2 && (names[0].size() == 1) == (names[1].size() == 1) &&
                       find_label(names[0]).counts != find_label(names[1]).counts;
  return is_pair ? names : std::vector<std::string>{};
}

// Gives the bare counts of `2/1` the names of their column.
std::string with_names(const std::string& cell, const std::vector<std::string>& pair) {
  const std::vector<std::string_view> counts = words(cell, " \t,;/|-()[]");
  const auto is_number = [](std::string_view text) {
    return text.size() <= 2 && parse_number<unsigned>(text);
  };
  if (pair.empty() || counts.size() != 2 || cell.starts_with('-') ||
      !std::all_of(counts.begin(), counts.end(), is_number))
    return cell;
  return formatted("{} {} {} {}", counts[0], pair[0], counts[1], pair[1]);
}

// `B` is a cow only beside a name for bulls.
bool bulls_come_first(const std::vector<std::string>& names) {
  const auto counts_bulls = [](const std::string& name) {
    return find_label(name).counts == Counts::bulls;
  };
  return names.empty() || counts_bulls(names[0]) || names[0] == "🐂" ||
         (names[0] == "b" && std::none_of(names.begin(), names.end(), counts_bulls));
}

// "Cows and Bulls" is a name of the game.
bool is_title(std::string_view line) {
  const std::vector<std::string_view> found = words(line, " \t-_");
  return std::any_of(found.begin(), found.end(),
                     [](std::string_view word) { return is_among(word, "and et & n"); });
}

bool is_summary(std::string_view cell) {
  const std::vector<std::string_view> found = words(cell, " :");
  return !found.empty() && is_among(found[0], "total totals totaux sum somme average mean moyenne");
}

}  // namespace

TableLayout::Role TableLayout::role_of(std::string_view name) {
  if (is_among(name, "guess guesses proposition propositions combinaison combination"))
    return Role::guess;
  if (is_among(name, "# n no n° num numero turn tour round row ligne step")) return Role::number;
  if (is_among(name, "answer result feedback response score reponse resultat colors colours"))
    return Role::answer;
  if (is_among(name, "game partie jeu")) return Role::game;
  if (is_among(name, "secret solution")) return Role::secret;
  if (is_among(name, "rules regles")) return Role::rules;
  if (find_label(name).counts != Counts::nothing || name == "🐂" || name == "🐄") return Role::count;
  const bool is_peg =
      name.size() > 1 && is_digit(name.back()) &&
      is_among(name.substr(0, name.size() - 1), "p d g pos position peg pion digit chiffre guess");
  return is_peg ? Role::peg : Role::other;
}

std::size_t TableLayout::count(Role role) const {
  return static_cast<std::size_t>(std::count_if(columns_.begin(), columns_.end(),
                                                [&](const Column& c) { return c.role == role; }));
}

bool TableLayout::settle_guess_column() {
  if (count(Role::guess) > 0 || count(Role::peg) < 2) {
    for (Column& column : columns_)
      column.role = column.role == Role::peg ? Role::other : column.role;
  }
  const auto has_guess = [&] { return count(Role::guess) + count(Role::peg) > 0; };
  for (const std::string_view name : words(guess_or_number)) {
    for (Column& column : columns_) {
      if (column.name != name) continue;
      column.role =
          !has_guess() ? Role::guess : (count(Role::number) == 0 ? Role::number : Role::other);
    }
  }
  return has_guess();
}

void TableLayout::require_one_meaning() const {
  std::string sample;
  for (const Column& column : columns_) {
    if (column.role == Role::count && column.name != "couleurs") sample += " 1 " + column.name;
  }
  if (count(Role::guess) > 1 || count(Role::secret) > 1 ||
      (!sample.empty() && !try_read_answer(sample, max_length))) {
    throw bad_input(msg("two columns of this header mean the same thing"));
  }
}

std::optional<TableLayout> TableLayout::with_delimiter(std::string_view line, char delimiter) {
  TableLayout table;
  table.delimiter_ = delimiter;
  for (const std::string& cell : split_cells(line, delimiter)) {
    if (delimiter == ' ') {
      if (is_among(cell, "and et & the les des"))
        return std::nullopt;  // "Guess the bulls and cows"
      if (is_among(cell, "pegs pions places")) continue;
    }
    std::string name = key_word(cell);
    std::vector<std::string> pair = pair_named_in(cell);
    const Role role = pair.empty() ? role_of(name) : Role::answer;
    table.columns_.push_back({role, std::move(name), std::move(pair)});
  }
  // In a row such as "guess 1234 1 b 2 c" the same words label values instead of columns.
  const auto is_value = [](const Column& c) {
    return c.role == Role::other && !c.name.empty() && is_digit(c.name.front());
  };
  if (std::any_of(table.columns_.begin(), table.columns_.end(), is_value)) return std::nullopt;
  const bool has_guess = table.settle_guess_column();
  const std::size_t answers = table.count(Role::count) + table.count(Role::answer);
  if (has_guess && table.count(Role::guess) == 0 && table.count(Role::count) < 2)
    return std::nullopt;
  if (!has_guess) {
    const bool has_columns =
        delimiter != ' ' && table.count(Role::count) >= 2 && table.columns_.size() >= 3;
    if (!has_columns && (is_title(line) || !table.announces_cows_first())) return std::nullopt;
    throw bad_input(msg("this header names no column for the guess; call it Guess"));
  }
  const bool all_known = table.count(Role::other) == 0 && table.columns_.size() > 1;
  if (!all_known && answers < (delimiter == ' ' ? 2 : 1) && !table.announces_cows_first()) {
    const bool has_unknown_counts = delimiter != ' ' && table.columns_.size() >= 3 && answers == 0;
    if (!has_unknown_counts) return std::nullopt;
  }
  table.require_one_meaning();
  return table;
}

std::optional<TableLayout> TableLayout::from_header(std::string_view line) {
  // A quick way out for the rows, of which files have many.
  if (std::none_of(line.begin(), line.end(), is_letter) || is_digit(line[0])) return std::nullopt;
  const std::string folded = fold(line);
  for (const char delimiter : {'\t', '|', ';', ',', ' '}) {
    if (delimiter != ' ' && folded.find(delimiter) == std::string::npos) continue;
    if (auto table = with_delimiter(folded, delimiter)) return table;
  }
  return std::nullopt;
}

bool TableLayout::is_filler(std::string_view line) const {
  const std::vector<std::string> cells = split_cells(fold(line), delimiter_);
  bool blank = cells.size() > 1;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (blank && is_summary(cells[i])) return true;
    const bool is_label =
        i < columns_.size() && (columns_[i].role == Role::number || columns_[i].role == Role::game);
    blank &= cells[i].empty() || (is_label && cells[i].size() <= 3);
  }
  return blank;
}

bool TableLayout::holds_turn(std::string_view line, const Notation& notation) const {
  const std::vector<std::string> cells = split_cells(fold(line), delimiter_);
  if (cells.size() < 2 || is_filler(line)) return false;
  // Any sentence has cells if blanks divide them, so there only a code will do.
  const bool counts_tell = delimiter_ != ' ';
  for (std::size_t i = 0; i < std::min(cells.size(), columns_.size()); ++i) {
    const Role role = columns_[i].role;
    const std::string& cell = cells[i];
    const bool has_code = resembles_code(cell, notation) ||
                          notation.find_symbol(cell.substr(0, cell.find_first_of(" ,")));
    if ((role == Role::guess || role == Role::peg) && has_code &&
        (counts_tell || cells.size() >= columns_.size() - count(Role::other))) {
      return true;
    }
    if (counts_tell && role == Role::count && parse_number<int>(cell)) return true;
    if (counts_tell && role == Role::answer && try_read_answer(cell, notation.rules().length))
      return true;
  }
  return false;
}

std::vector<std::string> TableLayout::count_names() const {
  std::vector<std::string> names;
  for (const Column& column : columns_) {
    if (column.role == Role::count) names.push_back(column.name);
    names.insert(names.end(), column.pair.begin(), column.pair.end());
  }
  return names;
}

bool TableLayout::has_usual_order() const {
  return bulls_come_first(count_names());
}

// Taking "Pick Cows Bulls" for a title would swap the counts of every row below it.
bool TableLayout::announces_cows_first() const {
  const std::vector<std::string> names = count_names();
  return names.size() == 2 && columns_.size() <= 4 &&
         find_label(names[0]).counts != find_label(names[1]).counts && !bulls_come_first(names);
}

// A row may have more cells than the header, where a value holds the delimiter.
std::vector<std::string> TableLayout::aligned_cells(std::string_view line,
                                                    std::size_t code_length) const {
  std::vector<std::string> cells = split_cells(fold(line), delimiter_);
  while (cells.size() > columns_.size() && cells.back().empty()) cells.pop_back();
  const auto join = [&](Role role, std::size_t extra) {
    const auto column = std::find_if(columns_.begin(), columns_.end(),
                                     [&](const Column& c) { return c.role == role; });
    const auto first = cells.begin() + (column - columns_.begin());
    const auto end = first + static_cast<std::ptrdiff_t>(extra) + 1;
    for (auto next = first + 1; next != end; ++next) (*first += ' ') += *next;
    cells.erase(first + 1, end);
  };
  const std::size_t extra = cells.size() - std::min(cells.size(), columns_.size());
  if (extra > 0 && count(Role::answer) == 1 && count(Role::count) == 0) {
    join(Role::answer, extra);
  } else if (extra > 0 && extra + 1 == code_length && count(Role::guess) == 1) {
    join(Role::guess, extra);
  } else if (extra > 0 && (delimiter_ != ' ' || columns_.back().role != Role::other)) {
    throw bad_input(
        msg("this row has {} cells, and its header has {}", cells.size(), columns_.size()));
  }
  cells.resize(columns_.size());
  return cells;
}

Cells TableLayout::read(std::string_view line, std::size_t code_length) const {
  const std::vector<std::string> cells = aligned_cells(line, code_length);
  Cells row;
  row.from_spreadsheet = true;
  std::string guess;
  std::string answer;
  std::optional<std::string> empty_count;
  std::size_t counts = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string& cell = cells[i];
    const Column& column = columns_[i];
    const bool is_count =
        column.role == Role::count && (column.name != "couleurs" || parse_number<int>(cell));
    if (cell.empty() || (cell == "-" && column.role != Role::count)) {
      if (is_count) empty_count = column.name;
    } else if (is_count) {
      if (!parse_number<unsigned>(cell))
        throw bad_input(msg("{} under {} is not a count", quote(cell), quote(column.name)));
      row.answer += cell + ' ' + column.name + ' ';
      ++counts;
    } else if (column.role == Role::answer || column.role == Role::count) {
      answer += with_names(cell, column.pair) + ' ';
    } else if (column.role == Role::guess || column.role == Role::peg) {
      guess += cell + ' ';
    } else if (column.role == Role::number) {
      row.number = cell;
    } else if (column.role == Role::game) {
      row.game = cell;
    } else if (column.role != Role::other) {
      row.keys[column.role == Role::secret ? "secret" : "rules"] = cell;
    }
  }
  if (!row.answer.empty() && empty_count) {
    throw bad_input(
        msg("the cell under {} is empty; write 0 if that is meant", quote(*empty_count)));
  }
  // In a sentence a count of zero may be left out, but a column that is missing says nothing.
  if (counts == 1)
    throw bad_input(msg("this row has only one count; the header needs both Bulls and Cows"));
  // Beside counts, a column such as "Result" may hold colours, or a remark.
  const auto written = try_read_answer(answer, code_length);
  if (row.answer.empty() || (written && written->answer.colors)) row.answer += answer;
  row.guess = trim(guess);
  return row;
}

}  // namespace bulls
