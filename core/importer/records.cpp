#include "core/importer/records.hpp"

#include <cmath>
#include "core/game_file/terms_text.hpp"
#include "core/importer/codes.hpp"
#include "core/support/people.hpp"

namespace bulls {
namespace {

using NamedCells = std::span<const NamedCell>;

const NamedCell* first_of(NamedCells cells, Column column) {
  const auto found = std::ranges::find(cells, column, &NamedCell::column);
  return found == cells.end() ? nullptr : &*found;
}

bool names_a_count(const NamedCell& cell) {
  return cell.column >= Column::bulls && cell.column <= Column::count;
}

// A whole number as a spreadsheet may write it: `1,234`, `1 234`, `1234.0`, `1.234E+03` or
// `="1234"`.
std::optional<std::string> digits_of(std::string_view cell) {
  const std::string folded = fold(cell);
  std::string text(trim(folded, " ='\""));
  const std::size_t mark = text.find_first_of(".,' ");
  if (mark != std::string::npos && mark > 0 && mark <= 3 && text.size() == mark + 4)
    text.erase(mark, 1);
  if (text.find_first_not_of("0123456789") == std::string::npos)
    return text.empty() ? std::nullopt : std::optional(text);
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = parse_decimal(text);
  const bool is_whole = number && *number >= 0 && *number < 1e10 && *number == std::floor(*number);
  return is_whole ? std::optional(std::to_string(static_cast<std::uint64_t>(*number)))
                  : std::nullopt;
}

// This is thrown in place of an `Error`, since no option can mend such a cell.
struct DateInCell {
  Message cause;
};

void refuse_if_date(std::string_view cell) {
  const std::string folded = fold(cell);
  const std::vector<Token> tokens = tokenize(folded);
  const auto is_month = [](const Token& token) {
    return is_among(token.text.substr(0, 3), "jan feb fev mar apr avr may mai jun jui");
  };
  const bool has_three_parts =
      tokens.size() >= 5 && is_among(tokens[1].text, "/ - .") && tokens[1].text == tokens[3].text;
  if (std::ranges::any_of(tokens, &Token::is_number) &&
      (has_three_parts || std::ranges::any_of(tokens, is_month)))
    throw DateInCell{
        msg("{} seems to be an answer that a spreadsheet made into a date; format that column as "
            "text, and type it again",
            quote(cell))};
}

struct CodeCell {
  Code code;
  bool lacks_zero = false;
};

std::optional<CodeCell> code_in(std::string_view cell, const Notation& notation) {
  if (const std::optional<Code> code = whole_code(cell, notation)) return CodeCell{*code};
  std::string digits = digits_of(cell).value_or("");
  // A spreadsheet drops the zeros that lead a number. With no repeats there is only one.
  const std::size_t length = notation.rules().length;
  const bool lacks_zero = !digits.empty() && digits.size() < length &&
                          (digits.size() + 1 == length || !notation.rules().distinct);
  if (lacks_zero) digits.insert(0, length - digits.size(), '0');
  const std::optional<Code> code = notation.parse_plain(digits);
  return code ? std::optional(CodeCell{*code, lacks_zero}) : std::nullopt;
}

CodeCell require_code(std::string_view cell, const Notation& notation) {
  const std::optional<CodeCell> code = code_in(cell, notation);
  return code ? *code : CodeCell{notation.parse_guess(cell)};
}

std::size_t count_in(const NamedCell& cell) {
  const auto count = parse_number<std::size_t>(digits_of(cell.text).value_or(""));
  if (count) return *count;
  refuse_if_date(cell.text);
  throw bad_input(msg("{} under {} is not a count", quote(cell.text), quote(cell.name)));
}

// The names of counts in a heading, in their order.
std::vector<Lexeme> names_in(std::string_view heading) {
  const std::string folded = heading_words(heading);
  std::vector<Lexeme> names = lexemes_of(tokenize(folded));
  std::erase_if(names, [](const Lexeme& lexeme) { return !lexeme.is_name(); });
  for (Lexeme& name : names) name.text = {};
  return names;
}

// A heading such as "Cows/Bulls" gives its names to two numbers that have none.
WrittenAnswer answer_in_cell(const NamedCell& cell, const AnswerStyle& style) {
  refuse_if_date(cell.text);
  WrittenAnswer answer = parse_answer(cell.text, {style.length, std::nullopt, false, style.kind});
  if (!answer.has_no_names || answer.readings.empty()) return answer;
  const Answer pair = answer.readings[0].answer;
  std::vector<Lexeme> lexemes = names_in(cell.name);
  if (lexemes.size() != 2) return unnamed_pair(pair.bulls, pair.cows, style);
  lexemes.insert(lexemes.end(),
                 {{LexemeKind::number, pair.bulls}, {LexemeKind::number, pair.cows}});
  return answer_in_lexemes(lexemes, style).value_or(answer);
}

// Reads the answer of a row whose headings do not say which count is which.
std::optional<WrittenAnswer> answer_in_any_figures(NamedCells cells, AnswerStyle style,
                                                   const NamedCell* guess) {
  std::vector<std::size_t> figures;
  bool has_name = false;
  for (const NamedCell& cell : cells) {
    has_name |= names_a_count(cell) && !cell.text.empty();
    if ((names_a_count(cell) || (cell.column == Column::unknown && &cell != guess)) &&
        digits_of(cell.text))
      figures.push_back(count_in(cell));
  }
  style.is_order_in_doubt = true;
  if (figures.size() == 2) return unnamed_pair(figures[0], figures[1], style);
  if (has_name) throw bad_input(msg("this row has only one count"));
  return std::nullopt;
}

std::optional<WrittenAnswer> answer_in_counts(NamedCells cells, const AnswerStyle& style,
                                              const NamedCell* guess) {
  std::vector<Lexeme> lexemes;
  std::vector<std::size_t> figures;
  for (const NamedCell& cell : cells) {
    // In JSON, `correct` may say whether the guess won, and `exact` may be a count.
    const bool is_exact_count =
        cell.column == Column::other && heading_words(cell.name) == "exact" && digits_of(cell.text);
    if ((names_a_count(cell) || is_exact_count) && !cell.text.empty() &&
        !is_among(fold(cell.text), "true false yes no") &&
        !(cell.text == "-" && type_of(style.kind).has_one_count())) {
      const std::vector<Lexeme> names = names_in(cell.name);
      lexemes.insert(lexemes.end(), names.begin(), names.end());
      lexemes.push_back({LexemeKind::number, figures.emplace_back(count_in(cell))});
    }
  }
  if (figures.size() >= 2) {
    if (std::optional<WrittenAnswer> answer = answer_in_lexemes(lexemes, style)) return answer;
    if (figures.size() > 2) throw bad_input(msg("these counts do not make an answer"));
  }
  if (figures.size() == 1 && lexemes.size() == 2) {
    const auto if_named = [&](LexemeKind name) {
      return lexemes[0].kind == name ? std::optional(figures[0]) : std::nullopt;
    };
    // A full total may be the win or an anagram.
    const auto present = figures[0] < style.length ? if_named(LexemeKind::present) : std::nullopt;
    if (auto answer = lone_count(if_named(LexemeKind::bulls), present, style.kind)) return answer;
  }
  if (figures.size() < 2 && first_of(cells, Column::answer) != nullptr) return std::nullopt;
  return answer_in_any_figures(cells, style, guess);
}

std::optional<WrittenAnswer> answer_of(NamedCells cells, const AnswerStyle& style,
                                       const NamedCell* guess) {
  const NamedCell* colours = first_of(cells, Column::colours);
  if (colours != nullptr) {
    const std::string folded = fold(colours->text);
    if (auto answer = answer_in_marks(tokenize(folded), style)) return answer;
  }
  if (std::optional<WrittenAnswer> answer = answer_in_counts(cells, style, guess)) return answer;
  std::optional<WrittenAnswer> answer;
  for (const NamedCell& cell : cells) {
    if (cell.column != Column::answer || cell.text.empty()) continue;
    if (answer) throw bad_input(msg("this row has two answers"));
    answer = answer_in_cell(cell, style);
  }
  return answer;
}

// The guess is in the column that is named for it, or else in the first likely column that holds a
// code. There is no such cell if each peg has a column.
const NamedCell* guess_cell_of(NamedCells cells, const Notation& notation) {
  if (first_of(cells, Column::peg) != nullptr) return nullptr;
  if (const NamedCell* named = first_of(cells, Column::guess)) return named;
  for (const Column column : {Column::guess_or_number, Column::unknown})
    for (const NamedCell& cell : cells)
      if (cell.column == column && cell.text.size() + 1 >= notation.rules().length &&
          code_in(cell.text, notation))
        return &cell;
  return nullptr;
}

const NamedCell* cell_named(NamedCells cells, std::string_view name) {
  const auto found = std::ranges::find(cells, name, &NamedCell::name);
  return found == cells.end() || found->text.empty() ? nullptr : &*found;
}

// A heading such as "time" may also stand over a duration or a time of day, so its cell must look
// like a date.
const NamedCell* date_cell_of(NamedCells cells) {
  if (const NamedCell* date = first_of(cells, Column::date)) return date;
  const auto found = std::ranges::find_if(cells, [](const NamedCell& cell) {
    if (cell.column < Column::other ||
        words(cell.text.substr(0, cell.text.find(' ')), "-/.").size() < 3)
      return false;
    const std::string heading = heading_words(cell.name);
    return is_digit(cell.text[0]) &&
           is_among(heading.substr(0, heading.find(' ')),
                    "timestamp datetime time day when played created started jour horodateur");
  });
  return found == cells.end() ? nullptr : &*found;
}

// Someone else's table may have a column called "terms" too, with anything in it.
const NamedCell* terms_cell_of(NamedCells cells) {
  const NamedCell* terms = first_of(cells, Column::terms);
  return terms != nullptr && may_be_terms(terms->text) ? terms : nullptr;
}

// Sets the rules, and the other terms that this program's JSON gives beside them.
void set_rules(NamedCells cells, const NamedCell& rules, std::size_t line, GameBuilder& game) {
  game.set(FileKey::rules, rules.text, line);
  game.mark_as_own(line);
  for (const FileKey key : {FileKey::answers, FileKey::words})
    if (const NamedCell* cell = cell_named(cells, name_in(key_names, key)))
      game.set(key, cell->text, line);
  const auto says = [&](std::string_view name, std::string_view text) {
    return cell_named(cells, name) != nullptr && cell_named(cells, name)->text == text;
  };
  if (says("hard", "true") || says("among", "candidates")) game.set(FileKey::hard, "true", line);
}

// Sets what a row says of its whole game. Returns any answer that its terms hold.
std::string_view set_keys(NamedCells cells, std::size_t line, GameBuilder& game) {
  std::string_view answer;
  const NamedCell* rules = first_of(cells, Column::rules);
  if (const NamedCell* terms = terms_cell_of(cells)) {
    answer = set_terms(terms->text, line, game);
  } else if (rules != nullptr && !rules->text.empty()) {
    set_rules(cells, *rules, line, game);
  }
  if (cell_named(cells, "hardMode") != nullptr) game.set(FileKey::hard, "true", line);
  const Notation& notation = game.notation();
  if (const NamedCell* secret = first_of(cells, Column::secret);
      secret != nullptr && !secret->text.empty())
    game.set(FileKey::secret, notation.format(require_code(secret->text, notation).code), line);

  // The output of `play` and `analyze` names a saved game by its id.
  constexpr std::size_t id_length = 32;
  if (const NamedCell* id = first_of(cells, Column::label);
      id != nullptr && id->text.size() == id_length && id->name == "game")
    game.set(FileKey::id, id->text, line);
  return answer;
}

std::optional<std::size_t> turn_number_in(NamedCells cells, const NamedCell* guess) {
  for (const NamedCell& cell : cells) {
    if (cell.column != Column::number && (cell.column != Column::guess_or_number || &cell == guess))
      continue;
    if (const auto number =
            parse_number<std::size_t>(digits_of(trim(cell.text, "#.)")).value_or("")))
      return number;
  }
  return std::nullopt;
}

WrittenRow turn_in(NamedCells cells, std::size_t line, GameBuilder& game) {
  const std::string_view answer = set_keys(cells, line, game);
  std::string pegs;
  for (const NamedCell& cell : cells)
    if (cell.column == Column::peg) (pegs += cell.text) += ' ';
  const Notation& notation = game.notation();
  const NamedCell* cell = guess_cell_of(cells, notation);
  if (pegs.empty() && (cell == nullptr || cell->text.empty()))
    throw bad_input(msg("this row has no guess of {}", notation.describe_secrets()));
  const CodeCell guess = require_code(cell != nullptr ? cell->text : pegs, notation);
  if (guess.lacks_zero) game.note_restored_zero();
  WrittenRow row{{guess.code, std::nullopt}, line, turn_number_in(cells, cell)};
  try {
    row.turn.answer =
        answer.empty() ? answer_of(cells, game.style(), cell) : parse_answer(answer, game.style());
  } catch (const DateInCell& date) {
    throw LineError{line, date.cause, true};
  }
  if (cell_named(cells, "eliminated") != nullptr && terms_cell_of(cells) == nullptr) {
    const auto count = [&](std::string_view name) {
      const NamedCell* named = cell_named(cells, name);
      return named != nullptr ? parse_number<std::uint64_t>(named->text) : std::nullopt;
    };
    row.before = count("before");
    row.after = count("after");
    // Only `analyze` writes such a row, and its counts are a better test than its guesses.
    if (row.before && row.after) game.mark_as_own(line);
  }
  return row;
}

}  // namespace

bool RecordReader::may_be_turn(NamedCells cells) try {
  // The keys of a game may stand above its table.
  GameBuilder game = games_.has_game("") ? games_.game() : GameBuilder(games_.options());
  const WrittenTurn turn = turn_in(cells, 0, game).turn;
  if (!turn.answer) return game.secret().has_value();
  return std::ranges::any_of(turn.answer->readings, [&](const Reading& reading) {
    return reading.answer.bulls + reading.answer.cows <= game.notation().rules().length;
  });
} catch (const Error&) {
  return false;
} catch (const LineError&) {
  return false;
}

void RecordReader::read(NamedCells cells, std::size_t line, const std::string& group) {
  std::string label;
  bool has_blank_label = false;
  for (const NamedCell& cell : cells) {
    const bool is_person = cell.column == Column::name || cell.column == Column::player;
    if (!is_person && cell.column != Column::label && cell.column != Column::secret) continue;
    has_blank_label |= cell.text.empty();
    if (!cell.text.empty())
      (label += is_person ? PersonName(std::string(cell.text)).key() : cell.text) += '\n';
  }
  // Merged cells leave a label in the first row of its game only.
  if (has_blank_label && last_label_.find(label) != std::string::npos) label = last_label_;
  last_label_ = label;
  label.insert(0, group.empty() ? "" : group + '\n');

  on_line(line, [&] {
    GameBuilder& game = games_.game(label);
    set_date_and_player(cells, line, game);
    WrittenRow row = turn_in(cells, line, game);
    if (!row.turn.answer || !row.turn.answer->has_no_names ||
        first_of(cells, Column::answer) != nullptr)
      doubt_unknown_columns(cells, line, game, guess_cell_of(cells, game.notation()));
    game.add(std::move(row));
  });
  games_.end_if_won(label);
}

// A game has the date and the player of its first row. A merged cell is empty in all rows but its
// first, so an empty cell repeats the one above.
void RecordReader::set_date_and_player(NamedCells cells, std::size_t line, GameBuilder& game) {
  for (const auto& [column, key] :
       {std::pair(Column::date, FileKey::date), std::pair(Column::player, FileKey::player)}) {
    const NamedCell* cell = column == Column::date ? date_cell_of(cells) : first_of(cells, column);
    if (cell == nullptr) continue;
    std::string& last = last_of_key_[key];
    if (!cell->text.empty()) last = cell->text == "-" ? "" : cell->text;
    if (!last.empty() && !game.has(key)) game.set(key, last, line);
  }
}

// A column that is not known may tell games apart, but only where it changes.
void RecordReader::doubt_unknown_columns(NamedCells cells, std::size_t line, GameBuilder& game,
                                         const NamedCell* guess) {
  for (const NamedCell& cell : cells) {
    const bool is_unknown = cell.column == Column::unknown ||
                            (cell.column == Column::terms && !may_be_terms(cell.text));
    if (!is_unknown || &cell == guess || (games_.options().counts && cell.text.size() == 1))
      continue;
    std::string& last = last_unknown_[std::string(cell.name)];
    if ((!game.rows().empty() && last != cell.text) || whole_code(cell.text, game.notation()))
      game.doubt(line, msg("the column {} is not known", quote(cell.name)));
    last = cell.text;
  }
}

}  // namespace bulls
