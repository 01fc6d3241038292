#include "core/reading/forgiving_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/reading/json.hpp"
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

std::optional<Key> key_named(Tokens name) {
  if (const auto key = from_name<Key>(key_names, text_of(name))) return key;
  if (text_of(name) == "difficulte") return Key::difficulty;
  if (name.size() == 1 && name[0].is({Meaning::rules_heading})) return Key::rules;
  const auto is_about_secret = [](const Token& t) {
    return t.is({Meaning::secret, Meaning::guess_or_number_heading}) && !t.is({Meaning::turn});
  };
  return any_is(name, {Meaning::secret}) && std::all_of(name.begin(), name.end(), is_about_secret)
             ? std::optional(Key::secret)
             : std::nullopt;
}

// Other programs use some of the same words for other things.
bool is_ours(Key key, std::string_view value) {
  const bool is_one_word = words(value).size() == 1;
  switch (key) {
    case Key::secret:
      return !tokenize(trim(value, "?x_#- ")).empty() &&
             (is_one_word || !is_prose(tokenize(value)));
    case Key::tries:
    case Key::hints:
    case Key::given_turns:
      return parse_number<std::size_t>(value).has_value();
    case Key::helped:
      return value.find_first_not_of("0123456789,") == std::string_view::npos;
    case Key::hard:
      return is_among(value, "true false");
    case Key::exercise:
      return is_among(value, "retry replay drill puzzle");
    case Key::difficulty:
      return is_among(value, "normal easy facile");
    case Key::rules:
    case Key::mode:
    case Key::state:
    case Key::challenge:
      return is_one_word;
    default:
      return true;
  }
}

bool is_game_title(Tokens tokens) {
  std::vector<Token> parts;
  std::copy_if(tokens.begin(), tokens.end(), std::back_inserter(parts),
               [](const Token& t) { return t.kind != Token::Kind::sign; });
  return parts.size() == 2 && parts[0].is({Meaning::game_heading}) && parts[1].is_digits() &&
         parts[1].text.size() <= 2;
}

// `player: Ada`, which may be a key of a later version, or one that is misspelt.
bool is_unknown_key(Tokens tokens) {
  const auto colon =
      std::find_if(tokens.begin(), tokens.end(), [](const Token& t) { return t.is_sign(":"); });
  const Tokens name(tokens.begin(), colon);
  return colon != tokens.end() && colon + 1 != tokens.end() && !name.empty() &&
         name[0].is_unknown_word() && is_ascii(text_of(name)) &&
         text_of(name).find(' ') == std::string_view::npos;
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
  if (line.find('\0') != std::string_view::npos)
    throw bad_input(msg("this is not a text file; save a spreadsheet as CSV first"))
        .at(lines_.place());
  read_commented_header();
  const std::string record = without_color_sequences(whole_record(line));
  const std::string folded = fold(record);
  const std::string_view text = without_comment(folded);
  const std::vector<Token> tokens = tokenize(text);
  if (tokens.empty() || read_row_count(tokens) || read_key(record, text)) return;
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

bool ForgivingReader::read_key(std::string_view line, std::string_view text) {
  text = trim(text, " \t|,;\"*`>-");
  const std::size_t end = text.find_first_of(":=,;|\t");
  if (end == std::string_view::npos) return false;
  const std::optional<Key> key = key_named(tokenize(text.substr(0, end)));
  if (!key || (text[end] != ':' && key != Key::secret && key != Key::rules)) return false;
  std::string_view value = trim(text.substr(end + 1), " \t,;|\"*`");
  if (key == Key::secret) value = trim(value, ".![]()");
  // A header such as "Secret,Guess" names no secret.
  if (text[end] != ':' &&
      any_is(tokenize(value),
             {Meaning::guess_heading, Meaning::guess_or_number_heading, Meaning::number_heading}))
    return false;
  if (value.empty()) return true;
  if (!builder_.is_marked() && !is_ours(*key, value)) return false;
  // With enough symbols, `id: 1 0` is a turn.
  const Notation& notation = builder_.notation();
  if (!builder_.is_marked() && notation.parse_plain(trim(text.substr(0, end))) &&
      value.find(' ') != std::string_view::npos &&
      tally_of(tokenize(value), notation.rules().length).is_whole())
    return false;
  turns_.settle();
  // Another program may count down its tries on every turn.
  if (!builder_.is_marked() && builder_.has(*key) && (key == Key::tries || key == Key::hints))
    return true;
  // An id names the game in the output, so it keeps its spelling.
  if (key == Key::id) value = trim(line.substr(line.find(':') + 1), " \t,;|\"");
  builder_.set(*key, value, lines_.line_number());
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
  if (!is_retold) add(*record, line);
  return true;
}

std::string ForgivingReader::with_zeros_restored(std::string code, std::size_t line) {
  const Notation& notation = builder_.notation();
  const Rules& rules = notation.rules();
  const std::size_t missing = rules.length - std::min(rules.length, code.size());
  if (missing == 0 || !parse_number<std::uint64_t>(code) ||
      (code.starts_with('0') && code != "0") || rules.no_zero || !notation.find_symbol("0") ||
      (rules.distinct && (missing > 1 || code.find('0') != std::string::npos)))
    return code;
  std::string restored = std::string(missing, '0').append(code);
  builder_.warn(msg("{} is read as {}: spreadsheets drop leading zeros", quote(code), restored),
                line);
  return restored;
}

void ForgivingReader::add(const Record& record, std::size_t line) {
  if (!record.game.empty() || !record.rules.empty() || !record.secret.empty()) turns_.settle();
  if (!record.game.empty()) builder_.enter_game(record.game);
  if (!record.rules.empty()) builder_.set(Key::rules, record.rules, line);
  if (!record.secret.empty())
    builder_.set(Key::secret, with_zeros_restored(plain_code(record.secret), line), line);
  for (const std::string& remark : record.remarks) {
    for (const std::string& code : codes_mentioned_in(remark, builder_.notation()))
      turns_.name_in_warning(code, line);
  }
  if (!record.guess && record.said.empty()) return;
  const std::string text = with_zeros_restored(record.guess.value_or(""), line);
  if (record.guess && text != record.guess) builder_.note_short_guess(*record.guess);
  const Code guess = located([&] { return lines_.place(line); },
                             [&] { return builder_.notation().parse_guess(text); });
  turns_.add_whole({Offer::Role::guess, guess, text, {}, record.number, record.said}, line);
}

void ForgivingReader::read_json(std::string_view first_piece) {
  turns_.settle();
  comment_count_ = 0;
  is_first_line_ = false;
  const auto take_fields = [&](std::span<const Field> fields, std::size_t line) {
    const Record record =
        located([&] { return lines_.place(line); },
                [&] {
                  Record found = read_fields(fields, builder_.notation());
                  const auto is_known = [](const Field& field) {
                    return field.heading->role != Heading::Role::unknown;
                  };
                  if (!found.guess && found.said.strange.size() + found.said.named.size() > 0 &&
                      std::none_of(fields.begin(), fields.end(), is_known))
                    throw bad_input(msg("this JSON object has no guess"));
                  return found;
                });
    const auto is_harmless_reply = [](const Field& field) { return field.heading->text == "ok"; };
    // The reply to :board after the end, or to :easy before the start, adds nothing.
    if (!record.guess && record.secret.empty() &&
        std::any_of(fields.begin(), fields.end(), is_harmless_reply))
      return;
    if (!record.game.empty()) {
      builder_.enter_game(record.game);
      builder_.set(Key::id, record.game, line);
    }
    for (const Field& field : fields) {
      if (field.heading->text == "hard" && field.value == "true" && record.guess)
        builder_.set(Key::hard, field.value, line);
    }
    add(record.guess ? record
                     : Record{record.game, record.rules, record.secret, {}, {}, {}, record.remarks},
        line);
  };
  const auto take_text = [&](std::string_view folded, std::size_t line) {
    turns_.read(tokenize(folded), line, {});
    turns_.settle();
  };
  reading::read_json(first_piece, lines_, {take_fields, take_text, [&] {
                                             if (!builder_.rows().empty()) builder_.end_game();
                                           }});
}

void ForgivingReader::pause() {
  read_commented_header();
  turns_.settle();
}

void ForgivingReader::finish() {
  turns_.settle();
  builder_.end_game();
  if (row_count_ && row_count_->first != builder_.rows_read()) {
    builder_.warn(msg("{} is taken for the number of rows, but there are {}", row_count_->first,
                      builder_.rows_read()),
                  row_count_->second);
  }
}

}  // namespace bulls::reading
