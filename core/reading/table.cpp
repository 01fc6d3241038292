#include "core/reading/table.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

using Role = Heading::Role;

// As RFC 4180 has it, a quotation mark is special only at the start of a cell.
std::vector<std::string> split_cells(std::string_view line, char delimiter) {
  if (delimiter == '|') {
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
  }
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quoted && line.substr(i).starts_with("\"\"")) {
      cells.back() += line[i++];
    } else if (c == '"' && (quoted || trim(cells.back(), " =").empty())) {
      quoted = !quoted;
    } else if (c == delimiter && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += c;
    }
  }
  for (std::string& cell : cells) cell = std::string(trim(cell));
  return cells;
}

// Blanks divide the headings, but also the words of "Black pegs" and "Number of bulls".
std::vector<std::string> split_aligned_headings(std::string_view line) {
  std::vector<std::string> headings;
  Meanings before;
  const char* last_end = nullptr;
  const std::vector<std::string_view> all = words(line);
  const auto places = std::count_if(all.begin(), all.end(), [](std::string_view word) {
    return look_up(word).meanings.meet({Meaning::place});
  });
  for (const std::string_view word : all) {
    const Meanings meanings = look_up(word).meanings;
    const bool is_open =
        !headings.empty() && headings.back().rfind('(') + 1 > headings.back().rfind(')') + 1;
    const bool qualifies = before.meet({Meaning::wrong, Meaning::loose}) ||
                           (before.meet({Meaning::right}) && places > 1);
    const bool continues =
        before.meet({Meaning::filler}) || meanings.meet({Meaning::out_of}) || word[0] == '(' ||
        (meanings.meet({Meaning::place}) && qualifies) ||
        (meanings.meet({Meaning::thing}) &&
         before.meet({Meaning::bulls, Meaning::cows, Meaning::right, Meaning::wrong}) &&
         !before.meet({Meaning::thing}));
    if (is_open || (continues && last_end != nullptr && word.data() == last_end + 1)) {
      (headings.back() += ' ') += word;
    } else {
      headings.emplace_back(word);
    }
    before = meanings;
    last_end = word.data() + word.size();
  }
  return headings;
}

// The symbols of the game in order, a row of marks, or a position and its cells.
bool is_notebook_line(const std::vector<std::string_view>& parts, const Notation& notation) {
  const auto all_among = [&](std::size_t first, std::string_view list) {
    return std::all_of(parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end(),
                       [&](std::string_view part) { return is_among(part, list); });
  };
  const std::size_t symbols = notation.rules().symbols;
  bool is_alphabet = parts.size() == symbols;
  for (Symbol symbol = 0; symbol < symbols && is_alphabet; ++symbol)
    is_alphabet = notation.find_symbol(parts[symbol]) == symbol;
  return is_alphabet || all_among(0, "+ - · .") ||
         (parts.size() == symbols + 1 && all_among(1, "· . ? x"));
}

}  // namespace

Table::Table(std::string_view folded, char delimiter) : delimiter_(delimiter) {
  for (const std::string& cell :
       is_aligned() ? split_aligned_headings(folded) : split_cells(folded, delimiter))
    headings_.emplace_back(cell);
}

std::size_t Table::count(Role role) const {
  return static_cast<std::size_t>(std::count_if(headings_.begin(), headings_.end(),
                                                [&](const Heading& h) { return h.role == role; }));
}

bool Table::has(Meanings meanings) const {
  return std::any_of(headings_.begin(), headings_.end(),
                     [&](const Heading& h) { return h.meanings.meet(meanings); });
}

bool Table::names_guess() const {
  return count(Role::guess) + count(Role::guess_or_number) > 0 || count(Role::peg) >= 2;
}

std::vector<Count> Table::counts() const {
  std::vector<Count> all;
  for (const Heading& heading : headings_)
    all.insert(all.end(), heading.counts.begin(), heading.counts.end());
  return all;
}

bool Table::is_plausible(std::string_view folded) const {
  const auto has_value = [](const Heading& h) {
    return h.role != Role::peg && h.role != Role::harmless && !h.text.empty() &&
           is_digit(h.text[0]);
  };
  if (std::any_of(headings_.begin(), headings_.end(), has_value)) return false;
  const auto named = static_cast<std::size_t>(std::count_if(
      headings_.begin(), headings_.end(), [](const Heading& h) { return !h.text.empty(); }));
  const std::size_t unknown = count(Role::unknown) - (headings_.size() - named);
  const std::size_t answers = counts().size() + count(Role::answer);
  const std::vector<Token> tokens = tokenize(folded);
  // "Guess the cows and bulls" is a title, and a sentence has commas too.
  const bool is_sentence = tokens.back().is_sign(".!") || tokens.size() > 5 * headings_.size() + 8;
  if (is_aligned()) {
    if (is_sentence || any_is(tokens, {Meaning::conjunction, Meaning::verb}) || unknown > 2)
      return false;
    return counts().size() >= 2 || (names_guess() && (unknown == 0 || is_analysis()) &&
                                    (answers > 0 || count(Role::secret) > 0) && named > 1);
  }
  const bool has_sentence_commas =
      delimiter_ == ',' && folded.find(", ") != std::string_view::npos && unknown > 0;
  if (named < 2 || is_sentence) return false;
  return (names_guess() && (answers > 0 || unknown == 0)) || count(Role::count) >= 2 ||
         (named >= 3 && !has_sentence_commas);
}

std::optional<Table> Table::from_header(std::string_view folded) {
  for (const char delimiter : {'\t', '|', ';', ',', ' '}) {
    if (delimiter != ' ' && folded.find(delimiter) == std::string_view::npos) continue;
    Table table(folded, delimiter);
    if (!table.is_plausible(folded)) continue;
    std::vector<Count> counts;
    for (const Heading& heading : table.headings_) {
      if (heading.role == Role::count && !heading.meanings.meet({Meaning::thing}))
        counts.push_back(heading.counts[0]);
    }
    std::sort(counts.begin(), counts.end());
    if (table.count(Role::guess) < 2 && table.count(Role::secret) < 2 &&
        std::adjacent_find(counts.begin(), counts.end()) == counts.end())
      return table;
    if (table.names_guess() && !table.is_aligned())
      throw bad_input(msg("two columns of this header mean the same thing"));
  }
  return std::nullopt;
}

bool Table::is_filler(std::string_view folded, const Notation& notation) const {
  if (is_aligned()) {
    const std::vector<std::string_view> parts = words(folded);
    return (has({Meaning::quantity}) && is_notebook_line(parts, notation)) ||
           look_up(trim(parts.at(0), ":")).meanings.meet({Meaning::summary});
  }
  const std::vector<std::string> cells = split_cells(folded, delimiter_);
  bool blank = cells.size() > 1;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (blank &&
        look_up(cells[i].substr(0, cells[i].find_first_of(" :"))).meanings.meet({Meaning::summary}))
      return true;
    const bool is_label = i < headings_.size() &&
                          (headings_[i].role == Role::number || headings_[i].role == Role::game);
    blank &= cells[i].empty() ||
             (is_label && cells[i].size() < std::max<std::size_t>(notation.rules().length, 3));
  }
  return blank;
}

// One word a column, except for a guess that is spelled out, and the last column.
std::optional<std::vector<std::string>> Table::aligned_cells(std::string_view line,
                                                             const Notation& notation) const {
  const std::vector<std::string_view> parts = words(line);
  std::vector<std::string> cells;
  std::size_t next = 0;
  const auto take = [&](std::size_t count) {
    const std::size_t end = std::min(next + count, parts.size());
    cells.emplace_back(next == end ? std::string_view()
                                   : std::string_view(parts[next].begin(), parts[end - 1].end()));
    next = end;
  };
  for (const Heading& heading : headings_) {
    const bool is_guess = heading.role == Role::guess ||
                          (heading.role == Role::guess_or_number && count(Role::guess) == 0 &&
                           (count(Role::guess_or_number) == 1 || !cells.empty()));
    const bool is_spelled_out =
        is_guess && next < parts.size() && notation.fills_position(parts[next]);
    take(&heading == &headings_.back() && heading.role != Role::count
             ? parts.size()
             : (is_spelled_out ? notation.rules().length : 1));
    if ((is_guess && !resembles_code(cells.back(), notation)) ||
        (heading.role == Role::count && !count_in_cell(cells.back())))
      return std::nullopt;
  }
  // Our own board has no heading over its marks.
  if (next < parts.size() && (count(Role::count) < 2 || count_in_cell(parts[next])))
    return std::nullopt;
  return cells;
}

// A row may have more cells than the header, where a value holds the delimiter.
void Table::fit_to_columns(std::vector<std::string>& cells, std::size_t code_length) const {
  while (cells.size() > headings_.size() && cells.back().empty()) cells.pop_back();
  const std::size_t extra = cells.size() - std::min(cells.size(), headings_.size());
  const auto join = [&](Role role) {
    const auto column = std::find_if(headings_.begin(), headings_.end(),
                                     [&](const Heading& h) { return h.role == role; });
    const auto first = cells.begin() + (column - headings_.begin());
    const auto end = first + static_cast<std::ptrdiff_t>(extra) + 1;
    for (auto next = first + 1; next != end; ++next) (*first += ' ') += *next;
    cells.erase(first + 1, end);
  };
  if (extra > 0 && count(Role::answer) == 1 && count(Role::count) == 0) {
    join(Role::answer);
  } else if (extra > 0 && extra + 1 == code_length &&
             count(Role::guess) + count(Role::guess_or_number) == 1) {
    join(count(Role::guess) == 1 ? Role::guess : Role::guess_or_number);
  } else if (extra > 0) {
    throw bad_input(
        msg("this row has {} cells, and its header has {}", cells.size(), headings_.size()));
  }
  cells.resize(headings_.size());
}

std::optional<Record> Table::read(std::string_view folded, const Notation& notation) const {
  std::optional<std::vector<std::string>> cells =
      is_aligned() ? aligned_cells(folded, notation) : split_cells(folded, delimiter_);
  if (!cells || cells->size() < 2) return std::nullopt;
  const auto tells = [&](const Heading& heading, const std::string& cell) {
    const bool may_hold_guess = heading.role == Role::guess ||
                                heading.role == Role::guess_or_number ||
                                (heading.role == Role::unknown && !names_guess());
    return (may_hold_guess && resembles_code(cell, notation)) ||
           (heading.role == Role::peg && notation.fills_position(cell)) ||
           (heading.role == Role::count && !is_aligned() && count_in_cell(cell));
  };
  bool holds_turn = false;
  for (std::size_t i = 0; i < std::min(cells->size(), headings_.size()); ++i)
    holds_turn |= tells(headings_[i], (*cells)[i]);
  // Under a header that is not understood, a row that does not match it speaks for itself.
  if (!holds_turn || (!names_guess() && counts().empty() && cells->size() != headings_.size()))
    return std::nullopt;
  fit_to_columns(*cells, notation.rules().length);
  std::vector<Field> fields;
  for (std::size_t i = 0; i < cells->size(); ++i)
    fields.push_back({&headings_[i], std::move((*cells)[i])});
  Record record = read_fields(fields, notation);
  // Any sentence has cells if blanks divide them.
  if (is_aligned() && record.said.empty()) return std::nullopt;
  if (!is_aligned() || record.said.named.size() < 2) return record;
  // The colours of an easy game follow its counts, under no heading.
  const auto last_count = std::find_if(headings_.rbegin(), headings_.rend(),
                                       [](const Heading& h) { return h.role == Role::count; });
  std::size_t skipped = 0;
  for (std::size_t i = 0; i < static_cast<std::size_t>(headings_.rend() - last_count); ++i)
    skipped += words(fields[i].value).size();
  const std::vector<std::string_view> parts = words(folded);
  if (skipped >= parts.size()) return record;
  if (const Tally more = tally_of(tokenize(parts[skipped]), notation.rules().length);
      more.marks && more.marks->answer.colors)
    record.said.add(more);
  if (last_count == headings_.rbegin())
    record.remarks.emplace_back(parts[skipped].begin(), folded.end());
  return record;
}

bool ends_within_quotes(std::string_view line) {
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != '"') continue;
    if (quoted && line.substr(i).starts_with("\"\"")) {
      ++i;
    } else {
      quoted =
          !quoted && (i == 0 || line[i - 1] == ',' || line[i - 1] == ';' || line[i - 1] == '\t');
    }
  }
  return quoted;
}

}  // namespace bulls::reading
