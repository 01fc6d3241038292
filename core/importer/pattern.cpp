#include "core/importer/pattern.hpp"

#include "core/importer/codes.hpp"

namespace bulls {
namespace {

using PieceKind = Pattern::Kind;

constexpr std::array<std::string_view, 8> field_names{"guess",   "secret", "bulls", "cows",
                                                      "present", "answer", "game",  ""};

bool is_count(PieceKind kind) {
  return kind >= PieceKind::bulls && kind <= PieceKind::present;
}
bool is_blank(char c) {
  return c == ' ' || c == '\t';
}

// Matches by backtracking. It tries each piece at each place at most once, since a failure there
// does not depend on how the earlier pieces matched.
class Matcher {
 public:
  Matcher(std::span<const Pattern::Piece> pieces, std::string_view line, const Notation& notation,
          const AnswerStyle& style)
      : pieces_(pieces),
        line_(line),
        notation_(notation),
        style_(style),
        tokens_(tokenize(line)),
        has_failed_(pieces.size() * (line.size() + 1)) {}

  std::optional<PatternMatch> search() {
    // Text that starts within a word is too little to call a line a damaged turn.
    const bool has_mismatch =
        std::ranges::count(pieces_, PieceKind::mismatch, &Pattern::Piece::kind) > 0;
    for (std::size_t at = 0; at < line_.size(); ++at)
      if (!(has_mismatch && is_within_word(at)) && matches(0, at)) return std::move(found_);
    return std::nullopt;
  }

 private:
  // The fields are filled in on the way back from a whole match.
  bool matches(std::size_t piece, std::size_t at) {
    if (piece == pieces_.size()) return true;
    if (!is_first_visit(piece, at)) return false;
    switch (pieces_[piece].kind) {
      case PieceKind::literal:
        return matches_literal(piece, at);
      case PieceKind::guess:
        return matches_code(piece, at, found_.guess);
      case PieceKind::secret:
        return matches_code(piece, at, found_.secret);
      case PieceKind::bulls:
        return matches_count(piece, at, found_.bulls);
      case PieceKind::cows:
        return matches_count(piece, at, found_.cows);
      case PieceKind::present:
        return matches_count(piece, at, found_.present);
      case PieceKind::answer:
        return matches_answer(piece, at);
      case PieceKind::mismatch:
        return matches_mismatch(piece, at);
      case PieceKind::game:
      case PieceKind::any_text:
        break;
    }
    return matches_text(piece, at);
  }

  bool is_first_visit(std::size_t piece, std::size_t at) {
    const std::size_t index = piece * (line_.size() + 1) + at;
    if (has_failed_[index]) return false;
    has_failed_[index] = true;
    return true;
  }

  [[nodiscard]] bool is_within_word(std::size_t at) const {
    return at > 0 && at < line_.size() && is_alphanumeric(line_[at - 1]) &&
           is_alphanumeric(line_[at]);
  }
  [[nodiscard]] std::size_t end_of(const Token& token) const {
    return static_cast<std::size_t>(token.text.data() - line_.data()) + token.text.size();
  }
  // Returns the tokens from this place on, or none if no token starts here.
  [[nodiscard]] Tokens tokens_at(std::size_t at) const {
    const auto first = std::ranges::lower_bound(
        tokens_, line_.data() + at, {}, [](const Token& token) { return token.text.data(); });
    return first != tokens_.end() && first->text.data() == line_.data() + at
               ? Tokens(first, tokens_.end())
               : Tokens();
  }

  bool matches_literal(std::size_t piece, std::size_t at) {
    for (const char c : pieces_[piece].text) {
      if (c != ' ' && (at == line_.size() || line_[at++] != c)) return false;
      if (c == ' ' && is_within_word(at)) return false;
      if (c == ' ' && at < line_.size() && line_[at] == ' ') ++at;
    }
    return matches(piece + 1, at);
  }

  bool matches_code(std::size_t piece, std::size_t at, std::optional<Code>& field) {
    const Tokens rest = tokens_at(at);
    const bool starts_within_word =
        is_within_word(at) && (piece == 0 || pieces_[piece - 1].kind != PieceKind::literal);
    const std::optional<CodeSpan> span =
        rest.empty() || starts_within_word ? std::nullopt : code_at(rest, 0, notation_);
    if (!span || !matches(piece + 1, end_of(rest[span->end - 1]))) return false;
    field = span->code;
    return true;
  }

  bool matches_count(std::size_t piece, std::size_t at, std::optional<std::size_t>& field) {
    const Tokens rest = tokens_at(at);
    std::size_t end = rest.empty() ? at : end_of(rest[0]);
    // In `{bulls}{cows}` each takes one digit.
    if (piece + 1 < pieces_.size() && is_count(pieces_[piece + 1].kind) && end == at + 2)
      end = at + 1;
    if (piece > 0 && is_count(pieces_[piece - 1].kind) && rest.empty())
      end = std::min(at + 1, line_.size());
    const std::vector<Lexeme> lexemes = lexemes_of(tokenize(line_.substr(at, end - at)));
    const bool is_article = end == at + 1 && line_[at] == 'a';
    if (!is_article && (lexemes.size() != 1 || lexemes[0].kind != LexemeKind::number ||
                        lexemes[0].value > style_.length))
      return false;
    if (!matches(piece + 1, end)) return false;
    field = is_article ? 1 : lexemes[0].value;
    return true;
  }

  // The longest answer that fits is taken, so that "1 bull and 2 cows" is not cut short.
  bool matches_answer(std::size_t piece, std::size_t at) {
    constexpr std::size_t most_tokens = 32;
    const Tokens rest = is_within_word(at) ? Tokens() : tokens_at(at);
    const std::size_t most = std::min(rest.size(), most_tokens);
    for (std::size_t tried = 0; tried < most; ++tried) {
      // A lone count is whole at once, whatever numbers follow it.
      const std::size_t count = type_of(style_.kind).has_one_count() ? tried + 1 : most - tried;
      const std::size_t end = end_of(rest[count - 1]);
      std::optional<WrittenAnswer> answer =
          is_within_word(end) ? std::nullopt : answer_in(rest.first(count), style_);
      if (!answer || !matches(piece + 1, end)) continue;
      found_.answer = std::move(answer);
      return true;
    }
    return false;
  }

  // Matches any text that stands where a field should. It may be empty after a word that announces
  // the field or a count that it should follow.
  bool matches_mismatch(std::size_t piece, std::size_t start) {
    constexpr std::size_t longest = 60;
    const auto announces = [](const Pattern::Piece& earlier) {
      return is_count(earlier.kind) || !trim(earlier.text).empty();
    };
    const bool may_be_empty =
        std::ranges::any_of(pieces_.first(piece).last(std::min<std::size_t>(piece, 2)), announces);
    for (std::size_t end = start + (may_be_empty ? 0 : 1);
         end <= std::min(line_.size(), start + longest); ++end)
      if (matches(piece + 1, end)) return true;
    return false;
  }

  bool matches_text(std::size_t piece, std::size_t start) {
    constexpr std::size_t longest_label = 200;
    const bool is_label = pieces_[piece].kind == PieceKind::game;
    if (is_label && (start == line_.size() || is_blank(line_[start]) || is_within_word(start)))
      return false;
    const bool is_last = piece + 1 == pieces_.size();
    for (std::size_t end = is_label ? start + 1 : start; end <= line_.size(); ++end) {
      const bool cuts_label =
          is_label && (is_last ? end < line_.size() && !is_blank(line_[end]) : is_within_word(end));
      if (!cuts_label && matches(piece + 1, end)) {
        if (is_label) found_.game = trim(line_.substr(start, end - start));
        return true;
      }
      // A text that starts at a later place could only try the same ends again.
      if (end > start && !is_first_visit(piece, end) && !is_label) break;
      if (is_label && end > start + longest_label) break;
    }
    return false;
  }

  std::span<const Pattern::Piece> pieces_;
  std::string_view line_;
  const Notation& notation_;
  const AnswerStyle& style_;
  std::vector<Token> tokens_;
  std::vector<bool> has_failed_;
  PatternMatch found_;
};

// Folds the text, and puts one blank for each run of blanks.
std::string squeezed(std::string_view text, const Notation& notation) {
  std::string result;
  for (const char c : notation.fold_line(text))
    if (!is_blank(c) || !result.ends_with(' ')) result += is_blank(c) ? ' ' : c;
  return result;
}

// Puts the fields that the patterns find together into turns, which may take several lines.
class PatternReader {
 public:
  explicit PatternReader(GameQueue& games) : games_(games), notation_(games.options().notation()) {
    for (const std::string& source : games.options().patterns)
      patterns_.emplace_back(source, notation_);
  }

  void read(std::string_view line, std::size_t number) {
    const AnswerStyle style = style_of(notation_, games_.options().counts);
    for (const Pattern& pattern : patterns_) {
      const std::optional<PatternMatch> match = pattern.match(line, notation_, style);
      if (match) return take(*match, line, number);
    }
    for (const Pattern& pattern : patterns_)
      if (const auto field = pattern.only_mismatched_field(line, notation_, style))
        throw LineError{number,
                        msg("this line fits the pattern but for its {}; mend it, or make the "
                            "pattern more exact",
                            *field),
                        true};
  }

  void finish() {
    if (!has_matched_) throw LineError{0, msg("no line matches the pattern")};
    while (!open_.empty()) close_turn(std::string(open_.begin()->first));
  }

 private:
  struct OpenTurn {
    PatternMatch fields;
    std::size_t line;
  };

  void take(const PatternMatch& match, std::string_view line, std::size_t number) {
    has_matched_ = true;
    label_ = match.game.value_or(label_);
    const bool has_turns =
        open_.contains(label_) || (games_.has_game(label_) && !games_.game(label_).rows().empty());
    const bool is_repeated = match.secret && !match.guess && !has_turns &&
                             last_secret_.contains(label_) && last_secret_[label_] == match.secret;
    if (match.secret && match.guess && has_turns &&
        games_.game(label_).secret().value_or(*match.secret) != match.secret) {
      close_turn(label_);
      games_.end(label_);
    }
    if (match.secret && !is_repeated)
      games_.game(label_).set(FileKey::secret, notation_.format(*match.secret), number);
    if (match.guess) {
      const auto open = open_.find(label_);
      const bool is_echo = open != open_.end() && open->second.fields.guess == match.guess &&
                           !games_.game(label_).secret();
      if (!is_echo) close_turn(label_);
      games_.game(label_);
      open_.try_emplace(label_, OpenTurn{{}, number}).first->second.fields.guess = match.guess;
    }
    take_counts(match, number);
    if (!match.secret || match.guess) return;
    if (has_turns) {
      close_turn(label_);
      games_.end(label_);
    }
    if (!has_turns && !is_repeated) {
      games_.note_opening(line, label_);
    } else {
      games_.repeat_secret(*match.secret, line, number, label_);
    }
  }

  void take_counts(const PatternMatch& match, std::size_t number) {
    if (!match.bulls && !match.cows && !match.present && !match.answer) return;
    const auto open = open_.find(label_);
    const LineError stray{number, stray_count()};
    if (open == open_.end()) throw LineError(stray);
    PatternMatch& turn = open->second.fields;
    for (const auto field : {&PatternMatch::bulls, &PatternMatch::cows, &PatternMatch::present}) {
      if (match.*field && turn.*field) throw LineError(stray);
      if (match.*field) turn.*field = match.*field;
    }
    turn.answer = match.answer;
    if (turn.present && (turn.bulls || turn.cows)) {
      const std::size_t known = turn.bulls.value_or(0) + turn.cows.value_or(0);
      if (known > *turn.present || (turn.bulls && turn.cows && known != *turn.present))
        throw LineError{number, msg("these counts do not make an answer")};
      (turn.bulls ? turn.cows : turn.bulls) = *turn.present - turn.bulls.value_or(known);
    }
    if (turn.bulls && turn.cows) turn.answer = certain({*turn.bulls, *turn.cows});
    if (!turn.answer)
      turn.answer = lone_count(turn.bulls, turn.present, games_.options().terms().answer_kind());
    if (turn.answer) close_turn(label_);
  }

  void close_turn(const std::string& label) {
    const auto open = open_.extract(label);
    if (!open) return;
    const auto& [fields, line] = open.mapped();
    GameBuilder& game = games_.game(label);
    std::optional<WrittenAnswer> answer = fields.answer;
    if (!answer && fields.bulls == game.style().length) answer = certain({game.style().length, 0});
    if (!answer && (fields.bulls || fields.cows || fields.present))
      throw LineError{line, msg("this row has only one count")};
    game.add({{fields.guess.value(), answer}, line});
    if (games_.end_if_won(label)) last_secret_[label] = fields.guess.value();
  }

  GameQueue& games_;
  Notation notation_;
  std::vector<Pattern> patterns_;
  std::map<std::string, OpenTurn> open_;  // By the label of the game.
  std::map<std::string, Code> last_secret_;
  std::string label_;
  bool has_matched_ = false;
};

}  // namespace

Pattern::Pattern(std::string_view source, const Notation& notation) {
  constexpr std::size_t longest = 1000;
  if (source.size() > longest) throw bad_input(msg("a pattern may have at most {} bytes", longest));
  std::string literal;
  const auto end_literal = [&] {
    if (!literal.empty()) pieces_.push_back({PieceKind::literal, squeezed(literal, notation)});
    literal.clear();
  };
  const auto count = [&](PieceKind kind) {
    return std::ranges::count(pieces_, kind, &Piece::kind);
  };
  for (std::string_view rest = source; !rest.empty();) {
    const bool is_escape = rest.starts_with("{{") || rest.starts_with("}}");
    if (is_escape || (rest[0] != '{' && rest[0] != '}')) {
      literal += rest[0];
      rest.remove_prefix(is_escape ? 2 : 1);
      continue;
    }
    const std::size_t end = rest.find('}');
    const auto kind = rest[0] == '{' && end != std::string_view::npos
                          ? from_name<PieceKind>(field_names, fold(rest.substr(1, end - 1)))
                          : std::nullopt;
    if (!kind)
      throw bad_input(
          msg("{} in a pattern is no field; use {}, and double a brace that is only text",
              quote(rest.substr(0, end + (end < rest.size() ? 1 : 0))),
              "{guess} {secret} {bulls} {cows} {present} {answer} {game} {}"));
    if (kind != PieceKind::any_text && count(*kind) > 0)
      throw bad_input(msg("the pattern {} has a field twice", quote(source)));
    end_literal();
    pieces_.push_back({*kind});
    rest.remove_prefix(end + 1);
  }
  end_literal();
  if (count(PieceKind::literal) + count(PieceKind::any_text) == std::ssize(pieces_))
    throw bad_input(msg("the pattern {} has no field, such as {}", quote(source), "{guess}"));
}

std::optional<std::string> Pattern::only_mismatched_field(std::string_view line,
                                                          const Notation& notation,
                                                          const AnswerStyle& style) const {
  const auto is_checked = [](const Piece& piece) { return piece.kind <= PieceKind::answer; };
  const auto is_distinctive = [&](const Piece& piece) {
    return is_checked(piece) || !trim(piece.text).empty();
  };
  // Every line would fit a pattern that has nothing but its one field.
  if (std::ranges::count_if(pieces_, is_distinctive) < 2) return std::nullopt;
  const std::string folded = squeezed(line, notation);
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    if (!is_checked(pieces_[i])) continue;
    std::vector<Piece> others = pieces_;
    others[i].kind = PieceKind::mismatch;
    if (Matcher(others, folded, notation, style).search())
      return '{' + std::string(name_in(field_names, pieces_[i].kind)) + '}';
  }
  return std::nullopt;
}

std::optional<PatternMatch> Pattern::match(std::string_view line, const Notation& notation,
                                           const AnswerStyle& style) const {
  const std::string folded = squeezed(line, notation);
  return Matcher(pieces_, folded, notation, style).search();
}

void read_with_patterns(LineReader& lines, GameQueue& games) {
  PatternReader reader(games);
  while (const std::optional<std::string_view> line = lines.next())
    reader.read(without_color_sequences(std::string(*line)), lines.line_number());
  reader.finish();
}

}  // namespace bulls
