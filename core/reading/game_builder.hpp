#pragma once

#include <deque>
#include <set>

#include "core/reading/read_options.hpp"
#include "core/reading/recorded_game.hpp"

namespace bulls::reading {

// One turn as it was written, in whatever layout.
struct Row {
  Code guess;
  std::optional<WrittenAnswer> answer;
  std::size_t line;
  std::optional<std::size_t> number = std::nullopt;
};

// Makes games of the keys and rows that either reader finds, and checks them. Its errors name their
// lines.
class GameBuilder {
 public:
  GameBuilder(const LineReader& lines, ReadOptions options, Warn warn);

  // At a `# bulls game` line.
  void start_game();
  // A table or JSON says which game each row is of.
  void enter_game(std::string_view label);
  void set(Key key, std::string_view value, std::size_t line);
  void add(const Row& row);
  // A guess as it was written, before its leading zeros were restored.
  void note_short_guess(std::string text) { short_guesses_.push_back(std::move(text)); }
  void end_game();

  std::optional<RecordedGame> take();

  [[nodiscard]] const ReadOptions& options() const { return options_; }
  [[nodiscard]] const Notation& notation() const { return notation_; }
  [[nodiscard]] bool has(Key key) const { return game_.properties.has(key); }
  [[nodiscard]] bool is_marked() const { return is_marked_; }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] std::size_t next_number() const;
  // Those of the game before this one; none if there was none.
  [[nodiscard]] const std::vector<Turn>& last_turns() const { return last_turns_; }
  [[nodiscard]] bool was_just_won_by(Code code) const;
  [[nodiscard]] const std::vector<std::string>& short_guesses() const { return short_guesses_; }
  [[nodiscard]] std::size_t games() const { return games_; }
  [[nodiscard]] std::size_t rows_read() const { return rows_read_; }
  [[nodiscard]] bool has_used_order() const { return has_used_order_; }

  void warn(const Message& message, std::size_t line) const;
  // For what would otherwise be said on every line.
  void warn_once(const Message& message, std::size_t line);

 private:
  void use_rules(const NamedRules& rules);
  [[nodiscard]] bool is_redrawn(const Row& row) const;
  void check_number(std::size_t number, std::size_t line) const;
  [[nodiscard]] bool ends_in_win();
  const std::optional<Code>& secret();
  [[nodiscard]] std::optional<Level> stated_level() const;
  [[nodiscard]] Habits habits() const;
  Answer answer_to(const Row& row, Habits habits);
  void check(const Turn& turn, std::size_t line) const;
  void check_short_guesses() const;
  void finish();

  const LineReader& lines_;
  ReadOptions options_;
  Warn warn_;
  Notation notation_;

  RecordedGame game_;
  std::vector<Row> rows_;
  Habits shown_;  // By the rows of this game.
  std::vector<std::string> short_guesses_;
  std::string label_;
  bool is_marked_ = false;

  std::deque<RecordedGame> ready_;
  Habits shown_before_;
  std::vector<Turn> last_turns_;
  std::optional<std::size_t> last_number_;
  std::set<std::string> said_once_;
  std::size_t games_ = 0;
  std::size_t rows_read_ = 0;
  bool has_used_order_ = false;
  bool warned_of_repeat_ = false;
};

}  // namespace bulls::reading
