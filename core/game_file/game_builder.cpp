#include "core/game_file/game_builder.hpp"

#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/rules/unlisted_words.hpp"

namespace bulls {
namespace {

template <typename Value>
Value valid(std::optional<Value> parsed, FileKey key, std::string_view value) {
  if (parsed) return *parsed;
  throw bad_input(invalid_value(key, value));
}

bool truth_of(FileKey key, std::string_view value) {
  constexpr std::array<std::string_view, 2> booleans{"false", "true"};
  return valid(from_name<bool>(booleans, fold(value)), key, value);
}

std::size_t turn_count_of(FileKey key, std::string_view value) {
  const auto number = parse_number<std::size_t>(fold(value));
  return valid(number >= 1U && number <= max_turns ? number : std::nullopt, key, value);
}

// A count that does not fit shows that the row was written under other terms.
void check_count(const WrittenRow& row, std::optional<std::uint64_t> written,
                 const GameTerms& terms, std::uint64_t right) {
  if (written.value_or(right) == right) return;
  throw LineError{row.line,
                  msg("this was written under other terms: it counts {} possible secrets where {} "
                      "has {}; give its --rules, --answers and --words",
                      *written, terms.rules_as_played().full_name(), right),
                  true};
}

}  // namespace

NamedRules GameBuilder::named_rules(std::string_view secret) const {
  const NamedRules assumed = options_->terms().rules;
  if (!rules_name_ && !fingerprint_) return assumed;
  RulesName name = rules_name_.value_or(assumed);
  const Properties::Property list = game_.properties[FileKey::words];
  if (fingerprint_ && !name.list)
    throw LineError{list.line, invalid_value(FileKey::words, list.value)};
  if (fingerprint_) name.list->fingerprint = fingerprint_;
  try {
    return name.resolved(options_->resolver, in_small_letters(secret));
  } catch (const Error& error) {
    if (error.failure() != Failure::bad_input) throw;
    throw LineError{fingerprint_ ? list.line : game_.properties[FileKey::rules].line,
                    error.message(), true};
  }
}

GameTerms GameBuilder::stated_terms() const {
  if (!rules_) rules_ = named_rules({});
  StatedTerms assumed = options_->assumed;
  // Wordle's tries are not for a game that names other rules.
  if (rules_name_ && (rules_name_->tries || rules_name_->name() != options_->terms().rules.name()))
    assumed.usual_tries = rules_name_->tries;
  return GameTerms{}.with(assumed).with({rules_}).with(stated_);
}

const Notation& GameBuilder::notation_for_secret(std::string_view secret) const {
  if (notation_) return *notation_;
  if (!rules_) rules_ = named_rules(secret);
  on_line(game_.properties[FileKey::rules].line,
          [&] { notation_.emplace(stated_terms().rules_as_played(), options_->spelling); });
  return *notation_;
}

void GameBuilder::take_term(FileKey key, std::string_view value) {
  switch (key) {
    case FileKey::rules:
      rules_name_ = parse_rules_name(value);
      break;
    case FileKey::answers:
      stated_.answers = valid(answer_kind_named(fold(value)), key, value);
      break;
    case FileKey::words:
      fingerprint_ = valid(parse_number<std::uint32_t>(value, 16), key, value);
      break;
    case FileKey::difficulty:
      stated_.level = valid(from_name<Level>(level_names, fold(value)), key, value);
      break;
    case FileKey::tries:
      stated_.tries = turn_count_of(key, value);
      break;
    case FileKey::last_try_from:
      stated_.last_try_from = turn_count_of(key, value);
      break;
    case FileKey::hard:
      if (truth_of(key, value) && !has(FileKey::among)) guess_policy_ = StatedPolicy::hard_mode();
      break;
    case FileKey::among: {
      const auto named = from_name<GuessPolicy>(guess_policy_names, fold(value));
      guess_policy_ = valid(named && is_hard(*named) ? named : std::nullopt, key, value);
      break;
    }
    case FileKey::free_guesses:
      // A file may say both, and a hard game has no free guesses.
      if (const bool is_free = truth_of(key, value); !guess_policy_)
        guess_policy_ = is_free ? GuessPolicy::any : GuessPolicy::secrets;
      break;
    default:
      break;
  }
}

StatedPolicy GameBuilder::policy_for(std::span<const Turn> turns) const {
  if (const std::optional<StatedPolicy> asked = options_->assumed.hard_policy()) return *asked;
  // What this program prints names any rule but candidates only, which was the only one in 1.2.
  const bool is_of_old_kind = version_ ? *version_ < version_with_among : is_own_;
  if (guess_policy_ == StatedPolicy::hard_mode() && is_of_old_kind) return GuessPolicy::candidates;
  if (guess_policy_) return *guess_policy_;
  const Rules rules = stated_terms().rules;
  const auto is_illegal = [&](const Turn& turn) {
    // A word that the list lacks is no sign that the game allowed any letters.
    if (is_unlisted_word(rules, turn.guess)) return options_->has_free_guesses();
    return Variant{rules}.objection_to(turn.guess).has_value();
  };
  return std::ranges::any_of(turns, is_illegal) ? GuessPolicy::any : GuessPolicy::secrets;
}

GameTerms GameBuilder::terms_for(std::span<const Turn> turns) const {
  const GameTerms terms = stated_terms().with({.guess_policy = policy_for(turns)}, turns);
  if (!terms.has_valid_policy())
    throw LineError{game_.properties[FileKey::among].line,
                    terms.guess_policy == GuessPolicy::hints
                        ? msg("'among: hints' needs a game whose own answers are colours")
                        : msg("'among: consistent' needs a game of words"),
                    true};
  // Answers in colours make a game easy, which lifts the limit on tries. A game from elsewhere that
  // stays within its stated tries, as in Wordle, keeps its limit instead.
  const bool is_limited = turns.size() <= terms.tries.value_or(0) && !has(FileKey::mode);
  const GameTerms coloured = terms.after(turns);
  return is_limited || coloured == terms ? coloured : terms.with({.level = Level::easy});
}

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
      const Code secret = parse_secret_from_elsewhere(notation_for_secret(value), value);
      if (game_.secret.value_or(secret) != secret)
        throw bad_input(msg("this game already has another secret"));
      game_.secret = secret;
    } else if (is_repeated && game_.properties[key].value != value) {
      throw bad_input(msg("{} is given twice, with different values", name_in(key_names, key)));
    } else if (!is_repeated) {
      if (is_in_heading(key) && (!rows_.empty() || game_.secret))
        throw bad_input(msg("the rules must come before the secret and the turns"));
      take_term(key, value);
      if (is_in_heading(key)) rules_.reset();
      if (is_in_heading(key) || key == FileKey::difficulty) notation_.reset();
    }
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
    set(FileKey::secret, notation().format(offered->first), offered->second);
  if (!game_.secret && options_->secret) {
    try {
      set(FileKey::secret, *options_->secret, row.line);
    } catch (const LineError& error) {
      throw bad_input(error.cause).at(Message("--secret"));
    }
  }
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
    return settle_turns(notation(), turns, game_.secret);
  } catch (const TurnError& error) {
    if (doubt_)
      throw LineError{doubt_->line,
                      msg("{}, and no secret or win confirms the answers", doubt_->cause)};
    throw LineError{rows_[error.index].line, error.message()};
  }
}

bool GameBuilder::is_won() const {
  // Settling all the rows again after each one is slow in a long game, so it is done only in short
  // ones.
  constexpr std::size_t most_rows_in_doubt = 100;
  if (rows_.empty()) return false;
  const auto& [guess, answer] = rows_.back().turn;
  if (!answer || game_.secret) return game_.secret == guess;
  const auto wins = [&](const Reading& reading) {
    return notation().rules().is_win(reading.answer);
  };
  if (std::ranges::none_of(answer->readings, wins)) return false;
  if (answer->readings.size() == 1) return true;
  try {
    return rows_.size() <= most_rows_in_doubt &&
           notation().rules().is_win(settled_turns().back().answer);
  } catch (const LineError&) {
    return false;  // Later rows may decide.
  }
}

void GameBuilder::check_counts(const RecordedGame& game) const {
  const Rules& rules = game.rules();
  // Under larger rules the later counts may be estimates.
  if (rows_.empty() || !rows_[0].after || !are_scanned(rules, rules.secret_count())) return;
  Secrets left = possible_secrets(rules);
  for (std::size_t i = 0; i < rows_.size() && rows_[i].after; ++i) {
    narrow(rules, left, game.turns[i]);
    check_count(rows_[i], rows_[i].after, game.terms, left.size());
  }
}

RecordedGame GameBuilder::finish() const {
  const Properties& properties = game_.properties;
  const bool has_free_guesses = properties.has(FileKey::free_guesses)
                                    ? fold(properties[FileKey::free_guesses].value) == "true"
                                    : is_own_;
  RecordedGame game = game_;
  for (const WrittenRow& row : rows_) {
    // The turns that an exercise was given need not be ones that its player could have made.
    if (!has_free_guesses && !options_->has_free_guesses() && !properties.has(FileKey::given_turns))
      on_line(row.line, [&] { require_guess_of_these_rules(notation(), row.turn.guess); });
    game.turn_lines.push_back(row.line);
    game.has_unnamed_counts |= row.turn.answer && row.turn.answer->has_no_names;
  }
  game.terms = stated_terms();
  if (!rows_.empty())
    check_count(rows_[0], rows_[0].before, game.terms, game.rules().secret_count());
  game.turns = settled_turns();
  game.terms = widened_to_fit(terms_for(game.turns), game.turns, game.secret);
  const bool has_stated_rules = options_->assumed.rules || properties.has(FileKey::rules);
  if (restored_zeros_ > 0 && restored_zeros_ >= rows_.size() && !has_stated_rules && !game.is_won())
    throw LineError{
        game.first_line,
        msg("every guess is too short, so the game may have other rules; --rules says which")};
  const AnswerType& type = game.terms.answer_type();
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    Turn& turn = game.turns[i];
    const bool wins = game.rules().is_win(turn.answer);
    if (wins && i + 1 < game.turns.size())
      throw LineError{rows_[i + 1].line, msg("the game was already over after turn {}", i + 1)};
    if (type.tells_positions && (game.secret || wins))
      turn.answer = score(game.rules(), game.secret.value_or(turn.guess), turn.guess, type.kind);
  }
  check_counts(game);
  return game;
}

}  // namespace bulls
