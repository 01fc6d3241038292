#include "core/reading/forgiving_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/reading/key_line.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

std::string_view without_comment(std::string_view text) {
  for (const std::string_view opener : {" # ", "\t#", " // "}) {
    for (std::size_t at = text.find(opener); at != std::string_view::npos;
         at = text.find(opener, at + 1)) {
      const std::vector<std::string_view> before = words(text.substr(0, at), " \t|");
      // In "Move # 1", and in a header, it stands for a number.
      const bool is_number_sign =
          before.empty() ||
          look_up(before.back()).meanings.meet({Meaning::turn, Meaning::game_heading});
      const bool is_quoted = std::count(text.begin(), text.begin() + at, '"') % 2 == 1;
      if (!is_number_sign && !is_quoted) text = text.substr(0, at);
    }
  }
  return text;
}

bool is_game_title(Tokens tokens) {
  std::vector<Token> parts;
  std::copy_if(tokens.begin(), tokens.end(), std::back_inserter(parts),
               [](const Token& t) { return t.kind != Token::Kind::sign; });
  return parts.size() == 2 && parts[0].is({Meaning::game_heading}) && parts[1].is_digits() &&
         parts[1].text.size() <= 2;
}

// "numCows" is two words, which folding would run together.
std::string with_words_apart(std::string_view line) {
  const auto is_small = [&](std::size_t i) {
    return i < line.size() && line[i] != to_upper(line[i]);
  };
  std::string text;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != to_lower(line[i]) && is_small(i - 2) && is_small(i - 1) && is_small(i + 1) &&
        is_small(i + 2))
      text += '_';
    text += line[i];
  }
  return text;
}

}  // namespace

bool is_comment(std::string_view trimmed) {
  if (!trimmed.starts_with('#')) return trimmed.starts_with("//");
  const std::size_t digits = trimmed.find_first_not_of("0123456789", 1);
  if (digits > 1 && digits <= 3) return false;
  // What a spreadsheet leaves in a cell that it cannot work out or fit.
  const std::size_t end = trimmed.find_first_of(" ,;|\t");
  if (end == std::string_view::npos || end < 3 || trimmed[end] == ' ') return true;
  const std::string_view cell = trimmed.substr(0, end);
  return !(trim(cell, "#").empty() || cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?'));
}

void ForgivingReader::note_comment(std::string_view line) {
  constexpr std::size_t longest_header = 200;
  if (line.size() <= longest_header) comments_[comment_count_++ % comments_.size()] = line;
}

void ForgivingReader::read_commented_header() {
  const std::size_t count = std::exchange(comment_count_, 0);
  for (std::size_t i = count - std::min(count, comments_.size()); i < count; ++i) {
    const std::string text = fold(comments_[i % comments_.size()]);
    const std::vector<Token> tokens = tokenize(text);
    if (is_game_title(tokens) && turns_.is_under_way())
      builder_.warn(
          msg("{} does not start a game; only a win or '# bulls game 1' does", quote(text)),
          lines_.line_number() - (count - i));
    if (text.starts_with("##") || !text.starts_with('#') || is_prose(tokens)) continue;
    try {
      std::optional<Table> table = Table::from_header(text);
      if (table && (table->counts().size() >= 2 ||
                    (table->names_guess() && any_is(tokens, {Meaning::answer}))))
        read_header(text, tokens);
    } catch (const Error&) {
      // A comment may say anything.
    }
  }
}

bool ForgivingReader::has_usual_order() const {
  const std::vector<Count> counts = table_ ? table_->counts() : std::vector<Count>{};
  const bool is_usual =
      counts.size() < 2 ||
      (counts[0] == Count::bulls && counts[1] != Count::present && counts[1] != Count::right) ||
      (counts[0] == Count::letter_b && counts[1] == Count::cows);
  return is_usual && comment_count_ == 0;
}

std::string ForgivingReader::whole_record(std::string_view line) {
  std::string record(line);
  const std::size_t first_line = lines_.line_number();
  while (ends_within_quotes(record) &&
         (record[0] != '"' || record.find('"', 1) != std::string::npos ||
          (table_ && !table_->is_aligned()))) {
    const std::optional<std::string_view> more = lines_.next();
    if (!more || record.size() > max_line_bytes)
      throw bad_input(msg("a quotation mark opens a cell here, and none closes it"))
          .at(lines_.place(first_line));
    (record += '\n') += *more;
  }
  return record;
}

void ForgivingReader::read_line(std::string_view line) {
  const std::size_t number = lines_.line_number();
  if (number == 1 && line.starts_with("SQLite format 3"))
    throw bad_input(msg("this is a database; with BULLS_HOME set to its folder, 'bulls archive "
                        "export' writes its games"))
        .at(lines_.place());
  if (line.find('\0') != std::string_view::npos)
    throw bad_input(msg("this is not a text file; save a spreadsheet as CSV first"))
        .at(lines_.place());
  read_commented_header();
  const std::string record = without_color_sequences(whole_record(line));
  const std::string folded = fold(record);
  const std::string_view text = without_comment(folded);
  const std::vector<Token> tokens = tokenize(text);
  if (tokens.empty() || read_row_count(tokens) ||
      read_key_line(record, text, lines_.line_number(), builder_, turns_))
    return;
  if (is_game_title(tokens)) {
    turns_.settle();
    if (!builder_.rows().empty())
      builder_.warn(
          msg("{} does not start a game; only a win or '# bulls game 1' does", quote(trim(text))),
          number);
    return;
  }
  if (located([&] { return lines_.place(number); },
              [&] { return read_camel_header(record) || read_header(text, tokens); }) ||
      read_table_row(text, number))
    return;

  const bool says_nothing = tally_of(tokens, builder_.notation().rules().length).empty() &&
                            codes_in(tokens, builder_.notation()).empty();
  if (says_nothing && is_unknown_key(tokens) && !turns_.awaits_answer())
    builder_.warn_once(
        msg("the unknown key {} is ignored", quote(trim(text.substr(0, text.find(':'))))), number);
  const std::vector<Count> names = table_ ? table_->counts() : std::vector<Count>{};
  const bool is_in_doubt =
      table_ && !table_->is_aligned() && table_->names_guess() && !has_usual_order();
  if (is_in_doubt && !codes_in(tokens, builder_.notation()).empty() &&
      tally_of(tokens, max_length).bare.size() >= 2) {
    throw bad_input(
        msg("this row is not laid out like its header, so the order of its counts is in doubt"))
        .at(lines_.place(number));
  }
  const std::string cleaned = without_quoted_separators(std::string(text));
  turns_.read(cleaned == text ? tokens : tokenize(cleaned), number, names);
}

// As in a programming contest.
bool ForgivingReader::read_row_count(Tokens tokens) {
  if (!std::exchange(is_first_line_, false) || tokens.size() != 1 || !tokens[0].is_digits() ||
      builder_.is_marked())
    return false;
  if (builder_.notation().parse_plain(tokens[0].text) || tokens[0].text.size() > 2) return false;
  row_count_ = {tokens[0].value(), lines_.line_number()};
  return true;
}

bool ForgivingReader::read_camel_header(std::string_view line) {
  if (std::ranges::any_of(line, is_digit)) return false;
  const std::string apart = with_words_apart(line);
  if (apart.size() == line.size()) return false;
  const std::string folded = fold(apart);
  const std::string_view text = without_comment(folded);
  return read_header(text, tokenize(text));
}

bool ForgivingReader::read_header(std::string_view text, Tokens tokens) {
  const Notation& notation = builder_.notation();
  const std::optional<NearCode> near = near_code_in(tokens);
  const bool has_codes =
      std::ranges::any_of(
          codes_in(tokens, notation),
          [&](const CodeSpan& span) {
            return span.end > span.first + 1 ||
                   !tokens[span.first].is(
                       {Meaning::guess_heading, Meaning::number_heading, Meaning::answer});
          }) ||
      (near && near->kind == NearCode::Kind::colors);
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += (tokens[i].is_sign("(") ? 1 : 0) - (tokens[i].is_sign(")") ? 1 : 0);
    const bool is_in_heading = depth > 0 || (i > 0 && tokens[i - 1].is({Meaning::peg_heading}));
    if (tokens[i].is_digits() && (has_codes || !is_in_heading)) return false;
  }
  if (turns_.awaits_answer() && tally_of(tokens, notation.rules().length).has_counts())
    return false;
  // With many symbols, a heading such as "Note" is shaped like a code.
  const auto is_long_name = [](const Token& t) {
    return t.is({Meaning::bulls, Meaning::cows}) && !t.is({Meaning::mark}) && !t.is_letter();
  };
  if (has_codes && std::count_if(tokens.begin(), tokens.end(), is_long_name) < 2) return false;
  std::optional<Table> table = Table::from_header(text);
  if (!table) return false;
  const bool is_prompt = turns_.awaits_answer() && !table->names_guess() &&
                         (tokens.back().is_sign(":?>") || table->counts().empty() ||
                          any_is(tokens, {Meaning::win, Meaning::finding}));
  if (is_prompt || (has_codes && (table->is_aligned() || !table->names_guess()))) return false;
  // One that is not understood does not replace one that is.
  if (table_ && table_->names_guess() && !table->names_guess() && table->counts().empty())
    return false;
  if (table->is_analysis()) turns_.settle();
  turns_.set_reviewing(table->is_analysis());
  table_ = std::move(table);
  return true;
}

bool ForgivingReader::read_table_row(std::string_view text, std::size_t line) {
  if (!table_) return false;
  if (table_->is_filler(text, builder_.notation())) {
    if (!table_->is_aligned() || is_letter(trim(text)[0])) {
      for (const std::string& code : codes_mentioned_in(text, builder_.notation()))
        turns_.name_in_warning(code, line);
    }
    return true;
  }
  const std::optional<Record> record = located(
      [&] { return lines_.place(line); }, [&] { return table_->read(text, builder_.notation()); });
  if (!record) return false;
  // The analysis under a board tells its turns again.
  const std::vector<Turn>& told = builder_.last_turns();
  const bool is_retold =
      table_->is_analysis() && builder_.rows().empty() && record->number >= 1 &&
      record->number <= told.size() && record->guess &&
      resembles_code(*record->guess, builder_.notation()) &&
      builder_.notation().parse_guess(*record->guess) == told[*record->number - 1].guess;
  if (!is_retold) records_.add(*record, line);
  return true;
}

void ForgivingReader::read_json(std::string_view first_piece) {
  comment_count_ = 0;
  is_first_line_ = false;
  records_.read_json(first_piece);
}

void ForgivingReader::pause() {
  read_commented_header();
  turns_.settle();
}

void ForgivingReader::finish() {
  turns_.settle();
  builder_.end_game();
  if (row_count_ && row_count_->count != builder_.rows_read()) {
    builder_.warn(msg("{} is taken for the number of rows, but there are {}", row_count_->count,
                      builder_.rows_read()),
                  row_count_->line);
  }
}

}  // namespace bulls::reading
