#include "core/importer/pattern_reader.hpp"

namespace bulls {

PatternReader::PatternReader(GameQueue& games)
    : games_(games), notation_(games.options().notation()) {
  for (const std::string& source : games.options().patterns)
    patterns_.emplace_back(source, notation_);
}

void PatternReader::read(std::string_view line, std::size_t number) {
  const AnswerStyle style = style_of(notation_, games_.options().counts);
  for (const Pattern& pattern : patterns_) {
    const std::optional<PatternMatch> match = pattern.match(line, notation_, style);
    if (match) return take(*match, line, number);
  }
  for (const Pattern& pattern : patterns_)
    if (const auto field = pattern.lone_misfit(line, notation_, style))
      throw LineError{
          number,
          msg("this line fits the pattern but for its {}; mend it, or make the pattern more exact",
              *field),
          true};
}

void PatternReader::take(const PatternMatch& match, std::string_view line, std::size_t number) {
  has_matched_ = true;
  label_ = match.game.value_or(label_);
  const bool has_turns =
      open_.contains(label_) || (games_.has_game(label_) && !games_.game(label_).rows().empty());
  const bool is_told_again = match.secret && !match.guess && !has_turns &&
                             last_secret_.contains(label_) && last_secret_[label_] == match.secret;
  if (match.secret && match.guess && has_turns &&
      games_.game(label_).secret().value_or(*match.secret) != match.secret) {
    close_turn(label_);
    games_.end(label_);
  }
  if (match.secret && !is_told_again)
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
  if (!has_turns && !is_told_again) {
    opening_line_[label_] = line;
  } else if (opening_line_[label_] == line) {
    games_.game(label_).offer_secret(*match.secret, number);
  }
}

void PatternReader::take_counts(const PatternMatch& match, std::size_t number) {
  if (!match.bulls && !match.cows && !match.present && !match.answer) return;
  const auto open = open_.find(label_);
  const LineError stray{number, msg("a number or an answer here belongs to no guess")};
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
  if (turn.bulls && turn.cows) turn.answer = WrittenAnswer{{{{*turn.bulls, *turn.cows}}}};
  if (!turn.answer)
    turn.answer = lone_count(turn.bulls, turn.present, games_.options().terms().answer_kind());
  if (turn.answer) close_turn(label_);
}

void PatternReader::close_turn(const std::string& label) {
  const auto open = open_.extract(label);
  if (!open) return;
  const auto& [fields, line] = open.mapped();
  GameBuilder& game = games_.game(label);
  std::optional<WrittenAnswer> answer = fields.answer;
  if (!answer && fields.bulls == game.style().length)
    answer = WrittenAnswer{{{{game.style().length, 0}}}};
  if (!answer && (fields.bulls || fields.cows || fields.present))
    throw LineError{line, msg("this row has only one count")};
  game.add({{fields.guess.value(), answer}, line});
  if (games_.end_if_won(label)) last_secret_[label] = fields.guess.value();
}

void PatternReader::finish() {
  if (!has_matched_) throw LineError{0, msg("no line matches the pattern")};
  while (!open_.empty()) close_turn(std::string(open_.begin()->first));
}

}  // namespace bulls
