// Reads back the boards and analyses that this program shows on a terminal.

#include "core/game_file/terms_text.hpp"
#include "core/importer/codes.hpp"
#include "core/importer/readers.hpp"

namespace bulls {
namespace {

bool is_header(std::string_view line) {
  const std::string folded = fold(line);
  const std::vector<std::string_view> names = words(folded);
  const auto has = [&](std::string_view choices) {
    return std::ranges::any_of(names,
                               [&](std::string_view name) { return is_among(name, choices); });
  };
  return names.size() >= 5 && names[0] == "#" && has("left reste restants") &&
         (has("notebook carnet luck chance") || names.size() == 5);
}

// The notebook has a row of all the symbols, as in `1 2 3 4 5 6`.
bool is_row_of_symbols(std::string_view line) {
  std::string symbols;
  for (const std::string_view word : words(line)) symbols += word;
  return std::string_view("0123456789abcdefghijklmnopqrstuvwxyz").find(symbols) <= 1;
}

// What follows the bracket of a title such as `Game 3 (mastermind, hard, 10 tries)`.
std::string_view terms_in_title(std::string_view line) {
  const std::size_t start = line.find(" (");
  if ((!line.starts_with("Game ") && !line.starts_with("Partie ")) ||
      start == std::string_view::npos)
    return {};
  const std::size_t end = line.find(')', start);
  const std::string_view terms = line.substr(start + 2, end - start - 2);
  return may_be_terms(terms) &&
                 (end == std::string_view::npos || terms.find(", ") != std::string_view::npos)
             ? line.substr(start + 2)
             : "";
}

// The full name of the rules that a title gives in words, as `Wordle, English` does.
std::string rules_among(std::span<const std::string_view> terms) {
  const bool is_wordle = terms[0] == "Wordle";
  std::string list;
  std::string answers = is_wordle ? "/colours" : "";
  for (const std::string_view term : terms.subspan(1)) {
    const std::vector<std::string_view> parts = words(term);
    if (parts.empty()) continue;
    if (is_among(parts[0], "English anglais")) list = "@en";
    if (is_among(parts[0], "French français francais")) list = "@fr";
    if (is_among(parts[0], "word liste")) list = '@' + std::string(parts.back());
    if (is_among(parts[0], "colours couleurs")) answers = "/colours";
    if (is_among(parts[0], "bulls taureaux")) answers = "/bulls";
    if (parts[0] == "total") answers = "/total";
  }
  return std::string(is_wordle ? "words5" : terms[0]) + list + answers;
}

// The terms in the line under a board, such as `hard · 22 tries left · 18 possible secrets`.
std::vector<std::string_view> terms_in_status(std::string_view line) {
  const std::vector<std::string_view> terms = words(line, ",|·");
  return terms.size() > 2 && is_among(trim(terms[0]), "normal easy hard facile difficile")
             ? terms
             : std::vector<std::string_view>();
}

// Takes one term as a title or a status words it, and passes over anything else.
void set_term(std::string_view term, std::size_t line, GameBuilder& game) {
  const std::vector<std::string_view> parts = words(term);
  if (parts.empty()) return;
  if (is_among(parts[0], "easy facile")) game.set(FileKey::difficulty, "easy", line);
  if (is_among(parts[0], "hard difficile")) game.set(FileKey::hard, "true", line);
  if (trim(term) == "any word that fits" || trim(term) == "tout mot compatible")
    game.set(FileKey::among, "consistent", line);
  if (trim(term) == "Wordle's rule" || trim(term) == "règle de Wordle")
    game.set(FileKey::among, "hints", line);
  if (is_among(parts[0], "last dernier")) game.set(FileKey::last_try_from, parts.back(), line);
  const auto number = parse_number<std::size_t>(parts[0]);
  if (!number || parts.size() < 2 || !is_among(parts[1], "try tries essai essais")) return;
  const bool counts_those_left = parts.size() > 2;
  game.set(FileKey::tries, std::to_string(*number + (counts_those_left ? game.rows().size() : 0)),
           line);
}

// A row has the number of the turn, its guess, and then its counts, its colours or both. The rest
// is passed over.
std::optional<WrittenRow> row_in(std::string_view line, std::size_t number,
                                 const Notation& notation) {
  const std::string folded = notation.fold_line(line);
  const std::vector<Token> tokens = tokenize(folded);
  const std::optional<CodeSpan> guess =
      tokens.size() > 2 && tokens[0].is_number() ? code_at(tokens, 1, notation) : std::nullopt;
  if (!guess) return std::nullopt;
  std::vector<std::string_view> cells = words(text_of(Tokens(tokens).subspan(guess->end)));
  cells.resize(4);
  std::optional<Answer> answer;
  for (std::string text : {std::string(cells[0]) + ' ' + std::string(cells[1]),
                           std::string(cells[0]), std::string(cells[2])}) {
    std::ranges::transform(text, text.begin(), to_upper);
    const std::optional<Answer> plain = notation.parse_plain_answer(text);
    if (plain && (!answer || plain->has_colors())) answer = plain;
  }
  if (!answer) return std::nullopt;
  WrittenRow row{
      {guess->code, certain(*answer)}, number, parse_number<std::size_t>(tokens[0].text)};
  // The secrets left come next, after any marks. An estimate starts with a sign, and is not taken.
  const auto after_answer = std::span(cells).subspan(
      !type_of(answer->kind).has_one_count() && parse_number<std::size_t>(cells[0]) ? 2 : 1);
  const auto left = std::ranges::find_if(
      after_answer, [](std::string_view cell) { return cell.find_first_of("0123456789~?") == 0; });
  // The first turn's count is enough to tell which rules the board has.
  if (left != after_answer.end() && row.number == 1) row.after = parse_number<std::uint64_t>(*left);
  return row;
}

}  // namespace

bool ScreenReader::opens_screen(std::string_view line) {
  return is_header(line) || !terms_in_title(line).empty();
}

void ScreenReader::end_title(std::size_t line) {
  const std::string title = std::exchange(open_title_, {});
  const std::vector<std::string_view> terms =
      fields(std::string_view(title).substr(0, title.find(')')), ',');
  set_terms(rules_among(terms), line, games_.game());
  for (const std::string_view term : terms) set_term(term, line, games_.game());
}

void ScreenReader::read(std::string_view line, std::size_t number) {
  if (const std::string_view terms = terms_in_title(line); !terms.empty()) {
    games_.end();
    open_title_ = terms;
    is_under_header_ = false;
  } else if (!open_title_.empty() && !line.empty() && !is_header(line)) {
    // The line before ended at a comma, which is trimmed away.
    (open_title_ += ',') += line;
  } else if (!open_title_.empty()) {
    end_title(number - 1);
  } else if (!games_.game().rows().empty()) {
    // Before the first guess the level may still change.
    for (const std::string_view term : terms_in_status(line)) set_term(term, number, games_.game());
  }
  if (open_title_.find(')') != std::string::npos) end_title(number);
  if (!open_title_.empty()) return;
  if (is_header(line) || line.empty()) {
    is_under_header_ = !line.empty();
    return;
  }
  const Notation& notation = games_.game().notation();
  const std::optional<WrittenRow> row = row_in(line, number, notation);
  if (notation.parse_plain_turn(line)) throw unmarked_new_game(number);
  if (!is_under_header_ || is_row_of_symbols(line)) return;
  const std::vector<WrittenRow>& rows = games_.game().rows();
  if (!row) {
    const std::vector<std::string_view> cells = words(line);
    const bool is_next_row = cells.size() > 3 && cells[0] == std::to_string(rows.size() + 1) &&
                             is_alphanumeric(cells[1][0]) && cells[1] != "x";
    if (is_next_row)
      throw LineError{number, msg("this row has no guess of {}", notation.describe_secrets())};
    return;
  }
  if (row->number == 1 && !rows.empty() && rows[0].turn.guess != row->turn.guess) games_.end();
  games_.game().mark_as_own(number);
  games_.game().add(*row);
}

}  // namespace bulls
