#include "core/importer/log_line.hpp"

namespace bulls {
namespace {

// Returns the length of the date or time with which `text` starts, or 0 if it does not have this
// form. In a form, 2 and 4 stand for that many digits, and 9 for one or two.
std::size_t length_of_form(std::string_view text, std::string_view form) {
  std::size_t at = 0;
  for (const char wanted : form) {
    const std::size_t start = at;
    while (is_digit(wanted) && at < text.size() && at < start + 5 && is_digit(text[at])) ++at;
    const std::size_t digits = at - start;
    const bool fits = wanted == '4'   ? digits == 4
                      : wanted == '2' ? digits == 2
                      : wanted == '9' ? digits == 1 || digits == 2
                                      : at < text.size() && text[at++] == wanted;
    if (!fits) return 0;
  }
  return at;
}

std::optional<Cue> cue_at(Tokens tokens, std::size_t i, std::size_t* length = nullptr) {
  constexpr std::size_t longest_cue = 4;
  const auto match =
      cues().match(tokens.subspan(i, std::min(longest_cue, tokens.size() - i)), &Token::text);
  if (match && length != nullptr) *length = match->length;
  return match ? std::optional(match->meaning) : std::nullopt;
}

bool is_text(Tokens tokens, std::size_t i, std::string_view choices) {
  return i < tokens.size() && is_among(tokens[i].text, choices);
}

bool is_small_number(Tokens tokens, std::size_t i) {
  return i < tokens.size() && tokens[i].is_number() && tokens[i].text.size() <= 2;
}

// Whether a number counts something other than an answer, as in "216 left", "9 more tries", "left:
// 216" and "won in 5 guesses".
bool is_quantity(Tokens tokens, std::size_t i) {
  if (!tokens[i].is_number()) return false;
  const std::size_t name = is_text(tokens, i + 1, "more") ? i + 2 : i + 1;
  const bool is_next_a_label = is_text(tokens, name + 1, ": =");
  if (name < tokens.size() && cue_at(tokens, name) == Cue::quantity && !is_next_a_label)
    return true;
  if (is_small_number(tokens, i) && is_text(tokens, name, "guesses guess try") && i > 0 &&
      is_text(tokens, i - 1, "in took after have"))
    return true;
  // The number is the code's length in "Enter 4 digits:", but not in "2 digits are right".
  const bool is_size =
      is_text(tokens, i + 1, "digits chiffres pegs colors colours numbers letters") &&
      (i + 2 == tokens.size() || is_text(tokens, i + 2, ": ( ) . >"));
  if (is_size && is_small_number(tokens, i) && i > 0 && i < 16 &&
      std::ranges::none_of(tokens.first(i), &Token::is_number))
    return true;
  return i >= 2 && is_text(tokens, i - 1, ": =") &&
         cues().find(tokens[i - 2].text) == Cue::quantity;
}

// Takes `2`, `#2`, `2/10` or `2 of 10` at `i`, and returns where it ends.
std::size_t take_turn_number(Tokens tokens, std::size_t i, Clause& clause) {
  std::size_t at = i;
  while (at < i + 2 && is_text(tokens, at, "# n ° no . number (")) ++at;
  if (!is_small_number(tokens, at)) return i;
  clause.turn_number = parse_number<std::size_t>(tokens[at].text);
  return is_text(tokens, at + 1, "/ of sur") && is_small_number(tokens, at + 2) ? at + 3 : at + 1;
}

// Takes the turn's number that opens a line: `2.`, `(2)`, `#2`, `2nd`, or `2` with nothing but a
// code after it.
std::size_t take_opening_number(Tokens tokens, bool precedes_code, Clause& clause) {
  const std::size_t at = is_text(tokens, 0, "# ( [ |") ? 1 : 0;
  if (!precedes_code || !is_small_number(tokens, at)) return 0;
  const Tokens rest = tokens.subspan(at + 1);
  const bool is_marked =
      is_text(rest, 0, ". ) ] : st nd rd th") || (!rest.empty() && cue_at(rest, 0) == Cue::turn);
  if (!is_marked && !lexemes_of(rest).empty()) return 0;
  return take_turn_number(tokens, at, clause);
}

// Removes the signs that lead from a guess to its answer.
Tokens without_leaders(Tokens tokens) {
  const auto is_arrow = [&] { return is_text(tokens, 0, "- =") && is_text(tokens, 1, ">"); };
  const auto is_lone_dash = [&] {
    return is_text(tokens, 0, "-") && tokens.size() > 1 && tokens[1].follows_blank;
  };
  while (is_arrow() || is_lone_dash() || is_text(tokens, 0, ": = > | ; , ] ) \" ' ? → ⇒"))
    tokens = tokens.subspan(1);
  while (!tokens.empty() && is_text(tokens, tokens.size() - 1, "| ;"))
    tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

// Separates the words that may be part of an answer from those that are not.
void sort_lexemes(const std::vector<Lexeme>& lexemes, Clause& clause) {
  bool has_number = false;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    const std::size_t next =
        i + 1 < lexemes.size() && lexemes[i + 1].kind == LexemeKind::of_which ? i + 2 : i + 1;
    const bool has_name = (next < lexemes.size() && lexemes[next].is_name()) ||
                          (i > 0 && lexemes[i - 1].is_name() && next == lexemes.size());
    const bool is_number = lexeme.kind == LexemeKind::number || lexeme.kind == LexemeKind::all;
    const bool is_none = lexeme.kind == LexemeKind::nothing ||
                         (lexeme.kind == LexemeKind::number && lexeme.value == 0);
    const bool is_count =
        is_number ? has_name || (lexeme.kind == LexemeKind::number && !lexeme.is_written_out)
                  : false;
    has_number |= is_count || (is_none && lexemes.size() == 1);
    if (lexeme.kind == LexemeKind::unknown) clause.unknown_words.push_back(lexeme.text);
    clause.has_bare_name |= lexeme.is_name() && lexeme.kind != LexemeKind::correct;
    // "No" before anything but the name of a count is a denial.
    if (lexeme.is_written_out && lexeme.value == 0 && !is_count && lexemes.size() > 1)
      clause.add(Cue::hedge);
  }
  if (has_number) clause.lexemes = lexemes;
  clause.has_bare_name &= !has_number;
}

// Whether a prompt gives the range of a count here, as in "bulls (0-4)".
bool starts_range(Tokens tokens, std::size_t i) {
  return is_text(tokens, i, "(") && is_text(tokens, i + 1, "0") && is_text(tokens, i + 2, "-") &&
         is_text(tokens, i + 4, ")") && i > 0 && tokens[i - 1].is_word();
}

// Whether the token could be the 2 of "player 2", or the B of "player B".
bool names_player(Tokens tokens, std::size_t i) {
  return i < tokens.size() && (tokens[i].is_number() || tokens[i].text.size() == 1);
}

// "Correct" and "not" are also words of answers, as in "2 correct, but not in place".
bool may_be_in_answer(std::optional<Cue> cue, Tokens word) {
  return cue == Cue::hedge || (cue == Cue::approval && lexemes_of(word).at(0).is_name());
}

// Notes the cues in `clause`. Returns the other tokens, and whether a word such as "not" is among
// them.
std::pair<std::vector<Token>, bool> take_cues(Tokens tokens, bool opens_line, Clause& clause) {
  std::vector<Token> rest;
  bool has_lone_hedge = false;
  for (std::size_t i = 0; i < tokens.size();) {
    std::size_t words = 1;
    const std::optional<Cue> cue = cue_at(tokens, i, &words);
    const bool is_range = starts_range(tokens, i);
    has_lone_hedge |= cue == Cue::hedge && words == 1;
    if (cue && (cue != Cue::hedge || words > 1)) clause.add(*cue);
    if (cue == Cue::speaker && clause.speaker.empty()) clause.speaker = tokens[i].text;
    if (cue == Cue::player && names_player(tokens, i + 1))
      clause.speaker = tokens[i + words++].text;
    const bool is_shared = words == 1 && may_be_in_answer(cue, tokens.subspan(i, 1));
    if (is_shared || (!cue && !is_range && !is_quantity(tokens, i))) rest.push_back(tokens[i]);
    i += is_range ? 5 : words;
    // After "round" comes a turn's number, but after "hint:" or a guess's own code, its answer.
    if ((cue == Cue::turn && opens_line) || cue == Cue::new_game) {
      Clause game_number;
      i = take_turn_number(tokens, i, cue == Cue::turn ? clause : game_number);
    }
  }
  return {rest, has_lone_hedge};
}

Clause parse_clause(Tokens tokens, bool opens_line, bool precedes_code, const AnswerStyle& style) {
  Clause clause;
  if (opens_line) tokens = tokens.subspan(take_opening_number(tokens, precedes_code, clause));
  // Some marks, such as the Y of `GY..`, are also words.
  if (!precedes_code && !opens_line) {
    const Tokens whole = without_leaders(tokens);
    const bool has_counts =
        whole.size() > 2 && whole[0].is_number() && answer_in_marks(whole.subspan(2), style);
    clause.marks = has_counts ? answer_in(whole, style) : answer_in_marks(whole, style);
    if (clause.marks) return clause;
  }
  const auto is_plain_number = [](const Token& token) { return token.is_number(); };
  const bool has_figure = std::ranges::any_of(tokens, is_plain_number);
  auto [rest, has_lone_hedge] = take_cues(tokens, opens_line, clause);
  const Tokens answer = without_leaders(rest);
  const bool is_rule = opens_line && (precedes_code || answer.size() > style.length ||
                                      text_of(answer).starts_with("---"));
  if ((!has_figure || style.has_wordle_marks) && !is_rule)
    clause.marks = answer_in_marks(answer, style);
  if (has_figure && !clause.marks && answer.size() > 1 && !precedes_code) {
    // Two forms mix marks with figures: `-2`, and counts followed by marks, as in `1 2 YG.Y`.
    const bool is_signed = answer.size() == 2 && answer[0].text == "-";
    if (is_signed || answer_in_marks(answer.subspan(2), style))
      clause.marks = answer_in(answer, style);
  }
  std::erase_if(rest, [](const Token& token) {
    return token.text == ">" || token.text == "?" ||
           (token.text.size() > 1 && token.kind == Token::Kind::sign && !mark_of(token.text));
  });
  if (!clause.marks) sort_lexemes(lexemes_of(without_leaders(rest)), clause);
  // In "not in its place", the word "not" is part of the answer and denies nothing.
  const auto is_hedge = [](std::string_view word) { return cues().find(word) == Cue::hedge; };
  if (has_lone_hedge &&
      (!clause.has_count() || std::ranges::any_of(clause.unknown_words, is_hedge)))
    clause.add(Cue::hedge);
  // A question, such as "Correct?", states nothing.
  if (!clause.has_count() && is_text(tokens, tokens.size() - 1, "?"))
    clause.cue_bits &= ~(1U << static_cast<unsigned>(Cue::approval));
  return clause;
}

LogLine with_codes(Tokens tokens, std::vector<CodeSpan> codes, const AnswerStyle& style) {
  LogLine line{std::move(codes), {}};
  std::size_t start = 0;
  for (const CodeSpan& code : line.codes) {
    // Bold type puts stars around a code, which are no marks.
    std::size_t stars = 0;
    while (stars < code.first - start && is_text(tokens, code.first - stars - 1, "* `") &&
           is_text(tokens, code.end + stars, "* `"))
      ++stars;
    line.clauses.push_back(
        parse_clause(tokens.subspan(start, code.first - start - stars), start == 0, true, style));
    start = code.end + stars;
  }
  line.clauses.push_back(parse_clause(tokens.subspan(start), start == 0, false, style));
  return line;
}

bool is_whole_answer(const Clause& clause, std::size_t length) {
  return clause.marks || answer_in_lexemes(clause.lexemes, {length}).has_value();
}

// A result code or a hash is longer than any turn, and the digits within it are no numbers.
std::string without_identifiers(std::string text) {
  constexpr std::ptrdiff_t shortest_identifier = 20;
  for (auto start = text.begin(); start != text.end();) {
    const auto end = std::find_if_not(start, text.end(), is_alphanumeric);
    if (end - start >= shortest_identifier && !std::all_of(start, end, is_digit))
      std::fill(start, end, 'x');
    start = std::find_if(end, text.end(), is_alphanumeric);
  }
  return text;
}

}  // namespace

std::string prepare_log_line(std::string_view line, const Notation& notation) {
  constexpr std::array forms{"4-2-2t2:2:2", "4-2-2",  "4/9/9",  "9/9/4", "9.9.4",
                             "9:2:2",       "9:2 am", "9:2 pm", "2:2"};
  std::string text = without_identifiers(notation.fold_line(line));
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!is_digit(text[i]) || (i > 0 && is_alphanumeric(text[i - 1]))) continue;
    for (const std::string_view form : forms) {
      std::size_t end = i + length_of_form(std::string_view(text).substr(i), form);
      if (end == i) continue;
      // A time may go on with a fraction of a second and a zone. Four digits there may be a code.
      if (form.ends_with(":2:2") && end + 1 < text.size() &&
          (text[end] == '.' || text[end] == ',') &&
          text.find_first_not_of("0123456789", end + 1) - end - 1 != 4)
        end = std::min(text.find_first_not_of("0123456789", end + 1), text.size());
      if (end < text.size() && text[end] == 'z') ++end;
      text.replace(i, end - i, end - i, ' ');
      break;
    }
  }
  return text;
}

LogLine parse_log_line(Tokens tokens, const Notation& notation, bool awaits_answer) {
  constexpr std::size_t most_ways = 16;
  const std::size_t length = notation.rules().length;
  AnswerStyle style = style_of(notation);
  style.has_wordle_marks = notation.rules().list_name().has_value();
  std::vector<CodeSpan> sure;
  std::vector<CodeSpan> unsure;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::optional<CodeSpan> code = code_at(tokens, i, notation);
    if (!code || is_quantity(tokens, i)) continue;
    const Tokens symbols = tokens.subspan(i, code->end - i);
    const bool may_be_counts =
        std::ranges::any_of(symbols, &Token::is_number) && (!code->is_one_word || length < 3);
    // In a game with words of five letters, the word in "5 bulls" is shaped like a code.
    const bool may_name_count = code->is_one_word && i > 0 && tokens[i - 1].is_number() &&
                                tokens[i].is_word() &&
                                std::ranges::any_of(lexemes_of(symbols), &Lexeme::is_name);
    const bool may_be_words = answer_in_marks(symbols, style) || may_name_count ||
                              (code->is_one_word && !tokens[i].is_number() && cue_at(tokens, i));
    (may_be_counts || may_be_words ? unsure : sure).push_back(*code);
    if (!may_be_counts && !may_be_words) i = code->end - 1;
  }
  if (!sure.empty()) return with_codes(tokens, std::move(sure), style);
  LogLine without = with_codes(tokens, {}, style);
  if (unsure.empty() || unsure.size() > most_ways ||
      (awaits_answer && is_whole_answer(without.clauses[0], length)))
    return without;

  std::optional<LogLine> found;
  for (const CodeSpan& code : unsure) {
    LogLine line = with_codes(tokens, {code}, style);
    if (line.clauses[0].has_count() ||
        (line.clauses[1].has_count() && !is_whole_answer(line.clauses[1], length)))
      continue;
    // Among pegs, the guess is what comes first.
    if (!tokens[code.first].is_number()) return line;
    if (found) throw bad_input(msg("its symbols and counts can be told apart in two ways"));
    found = std::move(line);
  }
  return found ? std::move(*found) : without;
}

}  // namespace bulls
