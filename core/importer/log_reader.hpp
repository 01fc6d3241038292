#pragma once

#include <set>

#include "core/importer/game_queue.hpp"
#include "core/importer/log_line.hpp"
#include "core/importer/post_line.hpp"

namespace bulls {

// Reads games out of prose. Each code and each count must belong to exactly one turn of one game,
// or it throws `LineError`. A word that it does not know might change what a turn means, so a game
// that has one near its turns is believed only if its secret or its win confirms every answer.
class LogReader {
 public:
  explicit LogReader(GameQueue& games) : games_(games) {}

  void read(std::string_view line, std::size_t number);
  // Ends the game that is going on.
  void finish();
  // Until the first turn, the text may still turn out to be the title of a table.
  [[nodiscard]] bool has_no_turn() const { return !has_turn_; }

 private:
  // A guess whose answer may go on in the next line.
  struct OpenTurn {
    Code guess;
    std::size_t line;
    std::optional<std::size_t> number;
    bool is_announced;  // It opens its line, or follows a word such as "guess".
    bool is_said_to_win = false;
    std::vector<Lexeme> lexemes = {};
  };
  using Words = std::set<std::string>;
  // What is known of the game that is going on, beside its turns.
  struct Context {
    std::optional<std::size_t> next_number;
    std::optional<Words> usual_words;  // The unknown words that every turn so far has had.
    Words recent_words;                // The unknown words since the last turn.
    std::vector<std::string> speakers;
    std::optional<LineError> sign_of_ending;
  };

  // The number of turns that a heading announces.
  struct StatedRows {
    std::size_t count;
    std::size_t line;
  };
  // A word that waits for its row of a grid, or a row that waits for its word.
  struct Unpaired {
    std::size_t line;
    PostLine post;
  };

  bool read_post_line(std::string_view line);
  void read_row(const PostLine& word, const PostLine& colours);
  void release_unpaired();
  void finish_post();

  void read_line(std::string_view line);
  bool read_key_line(std::string_view line);
  void read_title(const Clause& clause, Tokens tokens);
  void read_code(const Clause& before, Code code, const Clause& after);
  void read_secret(const Clause& before, Code code);
  void read_clause(const Clause& clause, bool precedes_code);
  void read_counts(const Clause& clause);
  void read_ending(const Clause& clause);
  void note_speaker(const Clause& before);
  void note_words_of_turn(std::size_t line);
  void doubt_word(std::string_view word, std::size_t line);
  [[nodiscard]] std::optional<WrittenAnswer> open_answer(const OpenTurn& turn);
  void close_turn();
  void add_turn(std::optional<WrittenAnswer> answer);
  void end_game();
  [[nodiscard]] bool is_between_games() { return !open_ && games_.game().rows().empty(); }
  [[nodiscard]] bool has_secret() { return games_.game().secret() || games_.options().secret; }
  [[nodiscard]] bool is_of_words_in_colours() {
    return are_words_in_colours(games_.game().notation().rules(), games_.game().style().kind);
  }
  [[nodiscard]] LineError fault(const Message& cause) const { return {line_, cause}; }

  GameQueue& games_;
  std::size_t line_ = 0;
  std::string_view line_text_;     // The line being read, before it was folded.
  std::deque<std::string> texts_;  // The lines into which the lexemes of the open turn point.
  std::optional<OpenTurn> open_;
  Context context_;
  std::optional<LineError> deferred_error_;  // It is dropped if its line turns out to be no turn.
  std::optional<Code> last_secret_;          // The secret of the game that has just ended.
  std::optional<OpenTurn> repeated_secret_;  // It is a new guess if an answer follows.
  std::optional<StatedRows> stated_rows_;
  std::vector<Unpaired> words_;
  std::vector<Unpaired> grid_;
  bool is_post_ = false;           // A heading of Wordle has come, so any prose is only talk.
  bool is_secret_stated_ = false;  // Even if it was refused.
  bool is_order_in_doubt_ = false;
  bool has_turn_ = false;
  bool has_text_ = false;
};

}  // namespace bulls
