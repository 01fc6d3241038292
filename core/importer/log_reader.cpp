#include "core/importer/log_reader.hpp"

#include <utility>

#include "core/game_file/game_file.hpp"

namespace bulls {
namespace {

bool is_long_number(const Lexeme& lexeme) {
  return lexeme.kind == LexemeKind::number && !lexeme.is_written_out && lexeme.text.size() > 2;
}

// Whether the line ends in an answer, as `abcde BW` and `red red blue 2 black` do, but "from 0-9"
// and "Level 12" do not.
bool has_answer_after_a_word(Tokens tokens, const Clause& clause, std::size_t length) {
  constexpr std::size_t longest_answer = 16;
  for (std::size_t i = std::max<std::size_t>(tokens.size(), longest_answer + 1) - longest_answer;
       i < tokens.size(); ++i) {
    const Tokens rest = tokens.subspan(i);
    if (tokens[i - 1].kind != Token::Kind::sign && !rest[0].follows_blank) continue;
    const bool is_marks = rest[0].follows_blank && rest[0].text.size() > 1 &&
                          !clause.has_bare_name && answer_in_marks(rest, {length});
    const bool has_names = std::ranges::any_of(rest, &Token::is_word);
    const bool is_counts = clause.has_count() && rest.size() > 1 &&
                           (has_names || text_of(rest).find('-') == std::string_view::npos) &&
                           answer_in_lexemes(lexemes_of(rest), {length}) &&
                           (has_names || lexemes_of(rest).size() == 2);
    if (is_marks || is_counts) return true;
  }
  return false;
}

// The words of a log are read without their accents, but those tell one name from another.
std::string with_its_accents(const std::string& word, std::string_view line) {
  if (is_ascii(line)) return word;
  const std::string with_accents = fold_keeping_accents(line);
  for (const Token& token : tokenize(with_accents))
    if (fold(token.text) == word) return std::string(token.text);
  return word;
}

// Whether the line looks like a key of a game file, as `answer: total` does. `Result: none` has a
// capital, and `note: lucky` is known to be harmless.
bool is_unknown_key(std::string_view line) {
  const std::string_view name = line.substr(0, line.find(": "));
  const auto is_key_letter = [](char c) { return (c >= 'a' && c <= 'z') || c == '-'; };
  if (name.size() == line.size() || !std::ranges::all_of(name, is_key_letter) ||
      words(line).size() != 2)
    return false;
  const Column column = column_named(name);
  return column == Column::unknown || column == Column::answer;
}

}  // namespace

void LogReader::read(std::string_view line, std::size_t number) {
  line_ = number;
  line_text_ = line;
  if (!open_) texts_.clear();
  try {
    on_line(number, [&] {
      if (!read_key_line(line) && !read_post_line(line)) read_line(line);
    });
  } catch (const LineError& error) {
    // A title may stand above a table, and a bad guess may be followed by a word that rejects it.
    if (deferred_error_ && has_turn_) throw LineError(*deferred_error_);
    if (error.line != number && has_turn_) throw;
    if (!deferred_error_) deferred_error_ = error;
  }
  has_text_ = true;
}

void LogReader::read_line(std::string_view line) {
  const Notation& notation = games_.game().notation();
  const std::vector<Token> tokens = tokenize(texts_.emplace_back(prepare_log_line(line, notation)));
  const LogLine parsed = parse_log_line(tokens, notation, open_ && !games_.game().secret());
  const Clause& last = parsed.clauses.back();
  if (std::ranges::any_of(parsed.clauses,
                          [](const Clause& each) { return each.has(Cue::rejection); })) {
    // The guess of this line or the last was not played, provided that it had no answer.
    if (last.has_count() && !is_between_games() &&
        answer_in_lexemes(last.lexemes, games_.game().style()))
      throw fault(stray_count());
    if (deferred_error_ && deferred_error_->line + 2 >= line_) deferred_error_.reset();
    if (open_ && open_->lexemes.empty()) open_.reset();
    return;
  }
  if (const std::optional<OpenTurn> repeated = std::exchange(repeated_secret_, std::nullopt);
      repeated && parsed.codes.empty() && is_between_games() && last.has_count())
    open_ = repeated;
  // In a game of words, any sentence begins with something like a mistyped guess.
  const bool is_remark = is_of_words_in_colours() && is_between_games() && !last.has(Cue::turn) &&
                         !last.has(Cue::guess) &&
                         std::ranges::count_if(tokens, &Token::is_word) > 1;
  if (parsed.codes.empty() && !last.marks && !last.has(Cue::example) && !is_remark &&
      !(open_ && last.has_count()) && has_mistyped_code(tokens, notation))
    throw fault(msg("this may be a turn, but it has no code of {}", notation.describe_secrets()));
  if (parsed.codes.empty() && is_between_games()) {
    if (is_unknown_key(line))
      throw LineError{line_, unknown_key(line.substr(0, line.find(':'))), true};
    return read_title(last, tokens);
  }
  for (std::size_t i = 0; i < parsed.codes.size(); ++i)
    read_code(parsed.clauses[i], parsed.codes[i].code, parsed.clauses[i + 1]);
  if (!is_between_games()) read_clause(last, false);
}

// A key counts only in small letters, as a game file writes it, since `Tries: 3` in a log may count
// anything.
bool LogReader::read_key_line(std::string_view line) {
  const std::string_view name = line.substr(0, line.find(':'));
  const std::optional<FileKey> key = from_name<FileKey>(key_names, fold(name));
  if (!key || key == FileKey::secret || key == FileKey::player || name.size() == line.size() ||
      (name != fold(name) && key != FileKey::rules))
    return false;
  if (!is_post_) release_unpaired();
  if (key == FileKey::state) close_turn();
  return read_key(line, line_, games_.game());
}

// Reads a line with no code, before the first turn of a game or after its last.
void LogReader::read_title(const Clause& clause, Tokens tokens) {
  const std::size_t length = games_.game().style().length;
  context_.next_number = clause.turn_number ? clause.turn_number : context_.next_number;
  context_.recent_words.insert(clause.unknown_words.begin(), clause.unknown_words.end());
  if (!has_text_ && tokens.size() == 1 && tokens[0].is_number() && tokens[0].text.size() <= 2) {
    stated_rows_ = {parse_number<std::size_t>(tokens[0].text).value(), line_};
    return;
  }
  const std::vector<Lexeme> lexemes = lexemes_of(tokens);
  const auto cows = std::ranges::find(lexemes, LexemeKind::cows, &Lexeme::kind);
  const auto bulls = std::ranges::find(lexemes, LexemeKind::bulls, &Lexeme::kind);
  const std::size_t cells = words(text_of(tokens), " \t,;|").size();
  const bool may_be_header = !clause.unknown_words.empty() && !clause.has_count() && cells >= 3 &&
                             cells <= 4 && clause.unknown_words.size() + 2 >= cells;
  if (!has_turn_) is_order_in_doubt_ |= (cows < bulls && bulls != lexemes.end()) || may_be_header;
  // A few numbers may close a game, such as its time or its score, but not another answer.
  const bool is_bare_answer = clause.lexemes.size() == 2 &&
                              std::ranges::none_of(tokens, &Token::is_word) &&
                              answer_in_lexemes(clause.lexemes, games_.game().style());
  if (clause.has(Cue::example) ||
      (last_secret_ && !is_bare_answer && std::ranges::none_of(clause.lexemes, is_long_number) &&
       !clause.marks && clause.lexemes.size() < 3))
    return;

  // It must not be a turn whose guess is misspelt, or is one of other rules.
  const auto is_like_code = [&](const Lexeme& lexeme) {
    return is_long_number(lexeme) && lexeme.text.size() + 1 >= length &&
           lexeme.text.size() <= length + 2;
  };
  const bool ends_in_answer = has_answer_after_a_word(tokens, clause, length);
  const bool is_numbers_only =
      !clause.lexemes.empty() &&
      std::ranges::all_of(tokens, [](const Token& token) { return !token.is_word(); });
  if (ends_in_answer || is_numbers_only || std::ranges::any_of(clause.lexemes, is_like_code))
    throw fault(msg("this may be a turn, but it has no code of {}",
                    games_.game().notation().describe_secrets()));
}

void LogReader::read_code(const Clause& before, Code code, const Clause& after) {
  const Notation& notation = games_.game().notation();
  if (before.has(Cue::example) && is_between_games()) return;
  const bool is_repeated =
      is_between_games() && last_secret_ == code && !after.has_count() && !before.has(Cue::turn);
  if (is_repeated) {
    if (!before.has(Cue::secret) && !before.has(Cue::win) && !after.has(Cue::win))
      repeated_secret_ = OpenTurn{code, line_, std::nullopt, true};
    return games_.repeat_secret(code, texts_.empty() ? "" : texts_.back(), line_);
  }
  if (before.has(Cue::hedge) || before.has(Cue::example))
    throw fault(msg("{} may not have been played", notation.format(code)));
  if (before.has(Cue::secret) && !before.has(Cue::guess) && !before.has(Cue::turn) &&
      !after.has_count())
    return read_secret(before, code);

  const bool is_bare = before.cue_bits == 0 && before.unknown_words.empty() && !after.has_count();
  const bool is_echo = open_ && open_->guess == code && open_->lexemes.empty() &&
                       !(is_bare && games_.game().secret());
  if (!is_between_games()) read_clause(before, true);
  if (is_echo) return;
  if (before.has_count() && is_between_games() && !last_secret_) throw fault(stray_count());
  close_turn();
  if (context_.sign_of_ending) throw LineError(*context_.sign_of_ending);
  note_speaker(before);
  context_.recent_words.insert(before.unknown_words.begin(), before.unknown_words.end());
  const std::optional<std::size_t> announced = std::exchange(context_.next_number, std::nullopt);
  open_ = {code, line_, before.turn_number ? before.turn_number : announced,
           before.unknown_words.empty() || before.has(Cue::guess) || before.has(Cue::turn)};
}

void LogReader::read_secret(const Clause& before, Code code) {
  const bool has_turns = !is_between_games();
  // The last guess may have been answered with "You win! The secret was...".
  if (has_turns) read_clause(before, true);
  if (has_turns && is_between_games() && last_secret_ == code) return;
  GameBuilder& game = games_.game();
  is_secret_stated_ = true;
  game.set(FileKey::secret, game.notation().format(code), line_);
  if (!before.unknown_words.empty() || !before.speaker.empty())
    game.doubt(line_, msg("this may not be the secret of this game"));
  last_secret_.reset();
  if (!has_turns) return games_.note_opening(texts_.back());
  close_turn();
  end_game();
  games_.repeat_secret(code, texts_.back(), line_);
}

void LogReader::read_clause(const Clause& clause, bool precedes_code) {
  if (!precedes_code && clause.turn_number) context_.next_number = clause.turn_number;
  if (!precedes_code || clause.has_count())
    context_.recent_words.insert(clause.unknown_words.begin(), clause.unknown_words.end());
  const bool is_near_answer =
      clause.has_count() || (open_ && open_->line == line_ && !precedes_code);
  if (is_near_answer && !clause.unknown_words.empty()) doubt_word(clause.unknown_words[0], line_);
  if (clause.has_bare_name && open_ && !open_->lexemes.empty())
    games_.game().doubt(line_, msg("a count is named, but has no number"));
  if (clause.has_count()) read_counts(clause);
  if (!is_between_games()) read_ending(clause);
}

void LogReader::read_counts(const Clause& clause) {
  const auto long_number = std::ranges::find_if(clause.lexemes, is_long_number);
  // A long number is most likely a mistyped code, and parsing it throws an error that says why.
  if (long_number != clause.lexemes.end())
    static_cast<void>(games_.game().notation().parse_guess(long_number->text));
  if (!open_ || long_number != clause.lexemes.end()) throw fault(stray_count());
  if (clause.has(Cue::example) || clause.has(Cue::hedge))
    throw fault(msg("this answer is denied, or is not certain"));
  if (clause.marks) {
    if (!open_->lexemes.empty()) throw fault(stray_count());
    return add_turn(clause.marks);
  }
  open_->lexemes.insert(open_->lexemes.end(), clause.lexemes.begin(), clause.lexemes.end());
  constexpr std::size_t most_lexemes = 40;
  if (open_->lexemes.size() > most_lexemes) throw fault(stray_count());
  const std::optional<WrittenAnswer> answer = open_answer(*open_);
  const auto wins = [&](const Reading& reading) {
    return games_.game().notation().rules().is_win(reading.answer);
  };
  // A lone 0 may be the first of two numbers on two lines.
  const bool may_go_on = open_->lexemes.size() == 1 && open_->lexemes[0].text == "0";
  if (answer && !may_go_on && (answer->counts > 1 || std::ranges::all_of(answer->readings, wins)))
    add_turn(answer);
}

void LogReader::read_ending(const Clause& clause) {
  const bool is_of_guesser =
      clause.speaker.empty() || clause.speaker == "you" ||
      (!context_.speakers.empty() && clause.speaker == context_.speakers.back());
  const bool is_approval = clause.has(Cue::approval) && !clause.has_count() &&
                           !clause.has_bare_name && clause.unknown_words.empty() && is_of_guesser;
  const bool is_certain = !clause.has(Cue::hedge) && !clause.has(Cue::example);
  if (is_certain && clause.has(Cue::loss)) {
    close_turn();
    return end_game();
  }
  if (is_certain && (clause.has(Cue::win) || is_approval) && open_ && open_->lexemes.empty()) {
    // "Well done" may still be followed by counts.
    open_->is_said_to_win = true;
    if (!clause.unknown_words.empty() && !games_.game().rows().empty())
      doubt_word(clause.unknown_words[0], line_);
    if (clause.has(Cue::win)) close_turn();
    return;
  }
  if (clause.has(Cue::new_game) || clause.has(Cue::win) || clause.has(Cue::loss))
    context_.sign_of_ending = unmarked_new_game(line_);
}

void LogReader::note_speaker(const Clause& before) {
  std::string name = before.speaker;
  if (name.empty() && !before.unknown_words.empty()) name = before.unknown_words[0];
  name = with_its_accents(name, line_text_);
  if (is_among(name, "your you")) name = "you";
  if (is_among(name, "i my me")) name = "i";
  std::vector<std::string>& speakers = context_.speakers;
  // A writer varies the opening words too, but players take turns, so that a name comes back.
  const bool has_come_back = !name.empty() && speakers.size() >= 2 && speakers.back() != name &&
                             !speakers.back().empty() && std::ranges::count(speakers, name) > 0;
  const bool is_other_player = !speakers.empty() && speakers.back() != name &&
                               !speakers.back().empty() && !before.speaker.empty() && name != "i" &&
                               speakers.back() != "i";
  if (has_come_back || is_other_player)
    throw fault(msg("more than one player seems to be guessing"));
  if (!speakers.empty() && speakers.back() != name)
    games_.game().doubt(line_, msg("more than one player seems to be guessing"));
  if (speakers.empty() || speakers.back() != name) speakers.push_back(name);
}

// Words that come with every turn are a program's prompt. Others may tell of another player or
// game.
void LogReader::note_words_of_turn(std::size_t line) {
  const Words recent = std::exchange(context_.recent_words, {});
  if (const std::optional<Words>& usual = context_.usual_words) {
    for (const std::string& word : recent)
      if (!usual->contains(word)) doubt_word(word, line);
  }
  context_.usual_words = recent;
}

void LogReader::doubt_word(std::string_view word, std::size_t line) {
  games_.game().doubt(line, msg("the word {} is not known", quote(word)));
}

std::optional<WrittenAnswer> LogReader::open_answer(const OpenTurn& turn) {
  AnswerStyle style = games_.game().style();
  std::vector<Lexeme> known;
  std::vector<Lexeme> figures;
  for (const Lexeme& lexeme : turn.lexemes) {
    if (lexeme.kind != LexemeKind::unknown && lexeme.kind != LexemeKind::win)
      known.push_back(lexeme);
    if (lexeme.kind == LexemeKind::number && !lexeme.is_written_out) figures.push_back(lexeme);
  }
  const bool has_unknown = std::ranges::count(turn.lexemes, LexemeKind::unknown, &Lexeme::kind) > 0;
  style.is_order_in_doubt = is_order_in_doubt_ || has_unknown;
  if (std::optional<WrittenAnswer> answer = answer_in_lexemes(known, style)) return answer;
  style.is_order_in_doubt = true;
  const bool has_foreign_names =
      figures.size() == 2 &&
      (has_unknown || std::ranges::count(known, LexemeKind::absent, &Lexeme::kind) > 0);
  return has_foreign_names ? answer_in_lexemes(figures, style) : std::nullopt;
}

// Adds the open turn to its game, once no more of its answer can come.
void LogReader::close_turn() {
  if (!open_) return;
  GameBuilder& game = games_.game();
  if (is_of_words_in_colours() && open_->lexemes.empty() && !open_->is_said_to_win &&
      !open_->is_announced)
    throw LineError{
        open_->line,
        msg("{} may be a guess, but has no colours; if it is none, put # before its line",
            game.notation().format(open_->guess)),
        true};
  if (!open_->lexemes.empty()) {
    const std::optional<WrittenAnswer> answer = open_answer(*open_);
    if (!answer)
      throw LineError{open_->line,
                      msg("the answer to {} cannot be read", game.notation().format(open_->guess))};
    return add_turn(answer);
  }
  if (open_->is_said_to_win) return add_turn(certain({game.style().length, 0}));
  if (!open_->is_announced)
    throw LineError{open_->line, msg("{} is shaped like a code, but is no turn",
                                     game.notation().format(open_->guess))};
  add_turn(std::nullopt);
}

void LogReader::add_turn(std::optional<WrittenAnswer> answer) {
  const OpenTurn turn = std::exchange(open_, std::nullopt).value();
  has_turn_ |= answer.has_value() || has_secret();
  if (deferred_error_ && has_turn_) throw LineError(*deferred_error_);
  note_words_of_turn(turn.line);
  games_.game().add({{turn.guess, std::move(answer)}, turn.line, turn.number});
  last_secret_.reset();
  if (!games_.game().is_won()) return;
  end_game();
  last_secret_ = turn.guess;
}

void LogReader::end_game() {
  const GameBuilder& game = games_.game();
  if (const auto stated = std::exchange(stated_rows_, std::nullopt);
      stated && stated->count != game.rows().size())
    throw LineError{stated->line,
                    msg("this line says {}, but the game has {}; give every turn, or take the "
                        "line out",
                        msg_n("{} turn", "{} turns", stated->count), game.rows().size()),
                    is_post_};
  last_secret_ = game.secret();
  games_.end();
  context_ = {};
}

void LogReader::finish() {
  finish_post();
  if (deferred_error_) throw LineError(*deferred_error_);
  close_turn();
  end_game();
}

}  // namespace bulls
