#include "core/game_file/game_builder.hpp"

#include "core/rules/scoring.hpp"
#include "core/rules/word_list.hpp"

namespace bulls {
namespace {

template <typename Enum, typename Names>
Enum value_named(const Names& names, FileKey key, std::string_view value) {
  if (const std::optional<Enum> found = from_name<Enum>(names, fold(value))) return *found;
  throw bad_input(msg("{} is not a valid value for {}", quote(value), name_in(key_names, key)));
}

constexpr std::array<std::string_view, 2> booleans{"false", "true"};

NamedRules with_key(NamedRules rules, FileKey key, std::string_view value) {
  const Error invalid =
      bad_input(msg("{} is not a valid value for {}", quote(value), name_in(key_names, key)));
  if (key == FileKey::rules) {
    const AnswerKind stated = rules.answer_kind;
    rules = parse_rules(value);
    if (rules.answer_kind == AnswerKind::bulls_cows) rules.answer_kind = stated;
  } else if (key == FileKey::answers) {
    const std::optional<AnswerKind> kind = answer_kind_named(fold(value));
    if (!kind) throw Error(invalid);
    rules.answer_kind = *kind;
  } else {
    const auto fingerprint = parse_number<std::uint32_t>(value, 16);
    if (!fingerprint || rules.words == nullptr) throw Error(invalid);
    // Without its own list, the game is read under the one at hand.
    if (const auto own = known_word_rules(rules.length, rules.distinct, *fingerprint))
      rules = {*own, {}, rules.answer_kind};
  }
  return rules;
}

}  // namespace

void GameBuilder::mark_as_own(std::size_t line) {
  is_own_ = true;
  offered_secret_.reset();
  if (game_.first_line == 0) game_.first_line = line;
}

void GameBuilder::set(FileKey key, std::string_view value, std::size_t line) {
  if (game_.first_line == 0) game_.first_line = line;
  if (key == FileKey::secret || is_in_heading(key)) offered_secret_.reset();
  on_line(line, [&] {
    const bool is_repeated = game_.properties.has(key);
    if (key == FileKey::secret) {
      const Code secret = notation_.parse_secret(value);
      if (game_.secret.value_or(secret) != secret)
        throw bad_input(msg("this game already has another secret"));
      game_.secret = secret;
    } else if (is_repeated && game_.properties[key].value != value) {
      throw bad_input(msg("{} is given twice, with different values", name_in(key_names, key)));
    } else if (is_in_heading(key) && !is_repeated) {
      if (!rows_.empty() || game_.secret)
        throw bad_input(msg("the rules must come before the secret and the turns"));
      notation_ = Notation(with_key(notation_.rules(), key, value), options_->spelling);
    }
    if (key == FileKey::hard) game_.hard = value_named<bool>(booleans, key, value);
    if (key == FileKey::free_guesses) value_named<bool>(booleans, key, value);
    if (key == FileKey::difficulty) game_.level = value_named<Level>(level_names, key, value);
    if (!is_repeated) game_.properties.add(key, value, line);
  });
}

void GameBuilder::check_number(const WrittenRow& row) {
  if (!row.number) return;
  // A game may count from 0, but one that starts later has lost some turns.
  if (!first_number_) first_number_ = *row.number == rows_.size() ? 0 : 1;
  const std::size_t expected = *first_number_ + rows_.size();
  if (*row.number != expected)
    throw LineError{
        row.line,
        msg("this is turn {}, where turn {} should come; a turn is missing, or another game begins",
            *row.number, expected)};
}

void GameBuilder::add(WrittenRow row) {
  if (const auto offered = offered_secret_)
    set(FileKey::secret, notation_.format(offered->first), offered->second);
  if (row.number && first_number_) {
    const std::size_t place = *row.number - *first_number_;
    const auto answer_of = [](const WrittenRow& each) {
      const std::optional<WrittenAnswer>& answer = each.turn.answer;
      return answer && !answer->readings.empty() ? std::optional(answer->readings[0].answer)
                                                 : std::nullopt;
    };
    if (place < rows_.size() && rows_[place].turn.guess == row.turn.guess &&
        answer_of(rows_[place]) == answer_of(row))
      return;
  }
  check_number(row);
  if (rows_.size() == max_turns) throw LineError{row.line, too_many_turns().message()};
  if (game_.first_line == 0) game_.first_line = row.line;
  if (row.turn.answer && row.turn.answer->needs_secret && row.turn.answer->has_no_names)
    doubt(row.line, msg("the names of its counts are not known"));
  rows_.push_back(std::move(row));
}

void GameBuilder::doubt(std::size_t line, const Message& cause) {
  if (!doubt_) doubt_ = {line, cause};
}

std::vector<Turn> GameBuilder::settled_turns() const {
  std::vector<WrittenTurn> turns;
  turns.reserve(rows_.size());
  for (const WrittenRow& row : rows_) {
    std::optional<WrittenAnswer>& answer = turns.emplace_back(row.turn).answer;
    if (!doubt_) continue;
    // A row with no answer fits any secret, so nothing can show that it is a turn at all.
    if (!answer) throw LineError(*doubt_);
    answer->needs_secret = true;
  }
  try {
    return settle_turns(notation_, turns, game_.secret);
  } catch (const TurnError& error) {
    if (doubt_)
      throw LineError{doubt_->line,
                      msg("{}, and no secret or win confirms the answers", doubt_->cause)};
    throw LineError{rows_[error.index].line, error.message()};
  }
}

bool GameBuilder::is_won() const {
  // Settling takes time with the length of the game, and no game this long is still in doubt.
  constexpr std::size_t most_rows_in_doubt = 100;
  if (rows_.empty()) return false;
  const auto& [guess, answer] = rows_.back().turn;
  if (!answer || game_.secret) return game_.secret == guess;
  const auto wins = [&](const Reading& reading) {
    return notation_.rules().is_win(reading.answer);
  };
  if (std::ranges::none_of(answer->readings, wins)) return false;
  if (answer->readings.size() == 1) return true;
  try {
    return rows_.size() <= most_rows_in_doubt &&
           notation_.rules().is_win(settled_turns().back().answer);
  } catch (const LineError&) {
    return false;  // Later rows may decide.
  }
}

RecordedGame GameBuilder::finish() const {
  const Properties& properties = game_.properties;
  const bool has_free_guesses = properties.has(FileKey::free_guesses)
                                    ? fold(properties[FileKey::free_guesses].value) == "true"
                                    : is_own_;
  RecordedGame game = game_;
  game.rules = notation_.rules();
  for (const WrittenRow& row : rows_) {
    // The turns that an exercise was given need not be ones that its player could have made.
    if (!has_free_guesses && !options_->free_guesses && !properties.has(FileKey::given_turns))
      on_line(row.line, [&] { require_guess_of_these_rules(notation_, row.turn.guess); });
    game.turn_lines.push_back(row.line);
    game.has_unnamed_counts |= row.turn.answer && row.turn.answer->has_no_names;
  }
  game.turns = settled_turns();
  const bool has_stated_rules = options_->rules || properties.has(FileKey::rules);
  if (restored_zeros_ > 0 && restored_zeros_ >= rows_.size() && !has_stated_rules &&
      !game.rules.is_win(game.turns.back().answer))
    throw LineError{
        game.first_line,
        msg("every guess is too short, so the game may have other rules; --rules says which")};
  if (game.rules.answer_kind != AnswerKind::colours &&
      std::ranges::any_of(game.turns, [](const Turn& turn) { return turn.answer.has_colors(); }))
    game.level = Level::easy;
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    Turn& turn = game.turns[i];
    const bool wins = game.rules.is_win(turn.answer);
    if (wins && i + 1 < game.turns.size())
      throw LineError{rows_[i + 1].line, msg("the game was already over after turn {}", i + 1)};
    if (game.variant().answer_kind == AnswerKind::colours && (game.secret || wins))
      turn.answer =
          score(game.rules, game.secret.value_or(turn.guess), turn.guess, AnswerKind::colours);
  }
  return game;
}

}  // namespace bulls
