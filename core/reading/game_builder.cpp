#include "core/reading/game_builder.hpp"

#include <algorithm>
#include <utility>

#include "core/reading/mends.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {

GameBuilder::GameBuilder(const LineReader& lines, ReadOptions options, Warn warn)
    : lines_(lines),
      options_(std::move(options)),
      warn_(std::move(warn)),
      notation_(options_.rules.value_or(NamedRules{})) {
  use_rules(notation_.rules());
}

// A spelling that suits only the rules which a file names must not be refused before they are read.
void GameBuilder::use_rules(const NamedRules& rules) {
  const Spelling& spelling = options_.spelling;
  const auto suits = [&](std::size_t size) { return size == 0 || size == rules.symbols; };
  notation_ = Notation(rules, suits(spelling.alphabet.size()) && suits(spelling.palette.size())
                                  ? spelling
                                  : Spelling{});
}

void GameBuilder::warn(const Message& message, std::size_t line) const {
  warn_(msg("{}: {}", lines_.place(line), message));
}

void GameBuilder::warn_once(const Message& message, std::size_t line) {
  constexpr std::size_t most_remembered = 10'000;
  if (said_once_.size() == most_remembered) said_once_.clear();
  if (said_once_.insert(message.render()).second) warn(message, line);
}

void GameBuilder::start_game() {
  // Keys may stand above the marker of their game.
  if (!rows_.empty() || has(Key::state) || game_.first_line != 0) end_game();
  game_.first_line = lines_.line_number();
  is_marked_ = true;
  last_turns_.clear();
}

void GameBuilder::enter_game(std::string_view label) {
  if (!label_.empty() && label != label_) end_game();
  label_ = label;
}

void GameBuilder::set(Key key, std::string_view value, std::size_t line) try {
  if (has(key)) {
    const Properties::Property property = game_.properties[key];
    if (fold(property.value) == fold(value)) return;
    throw bad_input(
        msg("this game already has another {}, on line {}; start each game with '# bulls game 1'",
            quote(name_in(key_names, key)), property.line));
  }
  game_.properties.add(key, value, line);
  if (key != Key::rules) return;
  const NamedRules rules =
      value == notation_.rules().preset ? notation_.rules() : parse_rules(value);
  const Rules& secrets = rules;
  if (!rows_.empty() && secrets != notation_.rules())
    throw bad_input(msg("the rules must come before the first turn of their game"));
  if (options_.rules && secrets != *options_.rules)
    warn(msg("this game's own rules, {}, are used instead of --rules", rules.name()), line);
  if (rules != notation_.rules()) use_rules(rules);
} catch (const Error& error) {
  throw error.at(lines_.place(line));
}

std::size_t GameBuilder::next_number() const {
  return rows_.empty() ? 1 : last_number_.value_or(rows_.size()) + 1;
}

bool GameBuilder::was_just_won_by(Code code) const {
  return rows_.empty() && !last_turns_.empty() && last_turns_.back().guess == code &&
         notation_.rules().is_win(last_turns_.back().answer);
}

// A board that is drawn again after each turn repeats its rows.
bool GameBuilder::is_redrawn(const Row& row) const {
  return row.number && row.answer && *row.number < next_number() &&
         std::any_of(rows_.begin(), rows_.end(), [&](const Row& earlier) {
           return earlier.guess == row.guess &&
                  earlier.number.value_or(*row.number) == row.number && earlier.answer &&
                  earlier.answer->answer == row.answer->answer;
         });
}

// Numbers may start at 0 or 1, or run on from the game before.
void GameBuilder::check_number(std::size_t number, std::size_t line) const {
  const std::size_t expected = last_number_.value_or(rows_.size()) + 1;
  if (rows_.empty()) {
    if (number <= 1 || number == expected) return;
    throw bad_input(
        msg("this game starts at turn {}; its earlier turns are missing or out of order", number))
        .at(lines_.place(line));
  }
  if (number < expected) {
    throw bad_input(msg("turn {} comes after turn {}; put the turns in order, or start a new game "
                        "with '# bulls game 1'",
                        number, expected - 1))
        .at(lines_.place(line));
  }
  if (number > expected)
    warn(msg("turn {} comes after turn {}; a turn may be missing", number, expected - 1), line);
}

void GameBuilder::add(const Row& row) {
  if (is_redrawn(row)) return;
  if (rows_.size() == max_turns) throw too_many_turns().at(lines_.place(row.line));
  if (row.number) check_number(*row.number, row.line);
  last_number_ = row.number;
  const bool rules_are_assumed = !has(Key::rules) && !options_.rules;
  if (rules_are_assumed && !notation_.rules().is_secret(row.guess) &&
      !std::exchange(warned_of_repeat_, true))
    warn(repeat_warning(notation_, row.guess), row.line);
  if (game_.first_line == 0) game_.first_line = row.line;
  if (row.answer) {
    shown_.add(row.answer->shows);
    if (row.answer->assumed_order) game_.assumed_order = row.answer->assumed_order;
    has_used_order_ |= row.answer->assumed_order.has_value();
    if (const std::optional<Message> warning = row.answer->omission_warning())
      warn(*warning, row.line);
    if (row.answer->has_unknown_names && !options_.counts)
      warn_once(msg("the names of these counts are not known, so they are taken for bulls and "
                    "cows; --counts says otherwise"),
                row.line);
  }
  rows_.push_back(row);
  ++rows_read_;
  if (ends_in_win()) end_game();
}

const std::optional<Code>& GameBuilder::secret() {
  if (game_.secret || !has(Key::secret)) return game_.secret;
  const Properties::Property property = game_.properties[Key::secret];
  game_.secret = located([&] { return lines_.place(property.line); },
                         [&] { return notation_.parse_secret(property.value); });
  return game_.secret;
}

// What this game shows, or failing that the games before it.
Habits GameBuilder::habits() const {
  Habits habits = shown_;
  if (const std::optional<Level> level = has(Key::difficulty) ? stated_level() : std::nullopt)
    habits.show(Habit::squares_are_key_pegs, level == Level::normal);
  for (const Habit habit :
       {Habit::squares_are_key_pegs, Habit::dashes_are_cows, Habit::right_includes_placed}) {
    if (const auto before = shown_before_.has(habit); before && !habits.has(habit))
      habits.show(habit, *before);
  }
  return habits;
}

bool GameBuilder::ends_in_win() {
  const Row& last = rows_.back();
  if (!last.answer) return last.guess == secret();
  if (!last.answer->doubt) return notation_.rules().is_win(last.answer->answer);
  if (secret()) return last.guess == secret();
  const std::optional<Answer> answer = last.answer->under(habits());
  const bool goes_without_saying =
      last.answer->doubt->if_unsettled == WrittenAnswer::Doubt::IfUnsettled::accept;
  return (answer || goes_without_saying) &&
         notation_.rules().is_win(answer.value_or(last.answer->answer));
}

std::optional<Level> GameBuilder::stated_level() const {
  if (!has(Key::difficulty)) return std::nullopt;
  const Properties::Property property = game_.properties[Key::difficulty];
  if (const auto level = from_name<Level>(level_names, property.value)) return level;
  const std::string value = fold(property.value);
  if (const auto level = from_name<Level>(level_names, value == "facile" ? "easy" : value))
    return level;
  throw bad_input(msg("the difficulty must be normal or easy, not {}", quote(property.value)))
      .at(lines_.place(property.line));
}

Answer GameBuilder::answer_to(const Row& row, Habits habits) {
  const Rules& rules = game_.rules;
  if (row.answer) {
    const WrittenAnswer& written = *row.answer;
    if (!written.doubt) return written.answer;
    for (const Answer& reading : {written.answer, written.doubt->other}) {
      if (game_.secret && !written.under(habits) &&
          fits(rules, *game_.secret, {row.guess, reading}))
        return reading;
    }
    return located([&] { return lines_.place(row.line); },
                   [&] {
                     return written.settle(habits,
                                           [&](const Message& doubt) { warn(doubt, row.line); });
                   });
  }
  if (game_.secret) return score(rules, *game_.secret, row.guess);
  const auto has_marks = [](const Row& other) { return other.answer && other.answer->in_marks; };
  if (std::none_of(rows_.begin(), rows_.end(), has_marks)) {
    throw bad_input(
        msg("{} has no answer, and there is no secret to score it by", notation_.format(row.guess)))
        .at(lines_.place(row.line));
  }
  warn(msg("{} has no marks, which is read as no bulls and no cows", notation_.format(row.guess)),
       row.line);
  return {};
}

void GameBuilder::check(const Turn& turn, std::size_t line) const try {
  if (!game_.secret) return notation_.require_can_occur(turn);
  if (fits(game_.rules, *game_.secret, turn)) return;
  const Answer right = score(game_.rules, *game_.secret, turn.guess, turn.answer.level());
  throw bad_input(msg("the secret gives {} to {}, not {}", notation_.in_words(right),
                      notation_.format(turn.guess), notation_.in_words(turn.answer)));
} catch (const Error& error) {
  throw with_mend(error, mend_for_answers(game_)).at(lines_.place(line));
}

// If every guess is short and none wins, the game is likelier to have shorter codes.
void GameBuilder::check_short_guesses() const {
  if (rows_.size() < 2 || short_guesses_.size() < rows_.size() || options_.rules || has(Key::rules))
    return;
  const std::optional<WrittenAnswer>& last = rows_.back().answer;
  if (!last || notation_.rules().is_win(last->answer)) return;
  static_cast<void>(located([&] { return lines_.place(rows_[0].line); },
                            [&] { return notation_.parse_guess(short_guesses_[0]); }));
}

void GameBuilder::finish() {
  check_short_guesses();
  game_.rules = notation_.rules();
  const Spelling& spelling = options_.spelling;
  if (!spelling.alphabet.empty() || !spelling.palette.empty())
    notation_ = located([&] { return lines_.place(game_.first_line); },
                        [&] { return Notation(game_.rules, spelling); });
  secret();
  const std::optional<Level> level = stated_level();
  const Habits shown = habits();
  game_.level = level.value_or(Level::normal);
  if (has(Key::hard)) {
    const Properties::Property property = game_.properties[Key::hard];
    game_.hard = fold(property.value) == "true";
    if (!game_.hard && fold(property.value) != "false")
      throw bad_input(msg("{} is not a valid value for {}", quote(property.value), "hard"))
          .at(lines_.place(property.line));
  }
  game_.turns.reserve(rows_.size());
  game_.turn_lines.reserve(rows_.size());
  for (const Row& row : rows_) {
    const Answer answer = answer_to(row, shown);
    if (answer.colors && level == Level::normal)
      throw bad_input(msg("this answer has colours, but the difficulty is normal"))
          .at(lines_.place(row.line));
    if (answer.colors) game_.level = Level::easy;
    game_.turns.push_back({row.guess, answer});
    game_.turn_lines.push_back(row.line);
  }
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    Turn& turn = game_.turns[i];
    check(turn, rows_[i].line);
    const bool won = game_.rules.is_win(turn.answer);
    if (won && i + 1 < rows_.size()) {
      throw bad_input(
          msg("this turn may win, but more follow; start each game with '# bulls game 1'"))
          .at(lines_.place(rows_[i].line));
    }
    // Colours need not be written out where the secret tells them.
    if (game_.level == Level::easy && (won || (game_.secret && (level || !rows_[i].answer))))
      turn.answer = score(game_.rules, game_.secret.value_or(turn.guess), turn.guess, Level::easy);
  }
}

void GameBuilder::end_game() {
  // A game that was given up before its first guess has a state and no turns.
  if (!rows_.empty() || (has(Key::state) && has(Key::secret))) {
    finish();
    last_turns_ = game_.turns;
    ready_.push_back(std::move(game_));
    ++games_;
  } else if (has(Key::secret) && games_ > 0 && !was_just_won_by(secret().value())) {
    throw bad_input(msg("this secret belongs to no game: no turns follow it"))
        .at(lines_.place(game_.properties[Key::secret].line));
  }
  game_ = {};
  rows_.clear();
  short_guesses_.clear();
  label_.clear();
  is_marked_ = false;
  shown_before_.add(std::exchange(shown_, {}));
  if (const NamedRules usual = options_.rules.value_or(NamedRules{}); usual != notation_.rules())
    use_rules(usual);
}

std::optional<RecordedGame> GameBuilder::take() {
  if (ready_.empty()) return std::nullopt;
  std::optional<RecordedGame> game = std::move(ready_.front());
  ready_.pop_front();
  return game;
}

}  // namespace bulls::reading
