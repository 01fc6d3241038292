#pragma once

#include <functional>
#include <memory>
#include <set>

#include "core/game/game.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

class Database;

// What became of a game that was offered.
enum class Merged { added, known, conflict };

// Merges games into a store, within one transaction.
class Import {
 public:
  Import(Database& database, WordLists& lists);
  ~Import();
  Import(const Import&) = delete;
  Import& operator=(const Import&) = delete;

  // For a finished game.
  Merged offer(const Game& game);
  // For what `Store::back_up` wrote. It throws at the first fault. No game conflicts: one that was
  // played on in both places is kept twice.
  void restore(LineReader& lines);

  struct Counts {
    std::size_t games = 0;
    std::size_t known_games = 0;  // Those that were here already.
    std::size_t results = 0;
    std::size_t challenges = 0;
    std::size_t settings = 0;
  };
  [[nodiscard]] const Counts& counts() const { return counts_; }

 private:
  struct Statements;

  // `game` as one of the importing player, unless it names its owner.
  Game adopted(Game game);
  Merged merge(const Game& game);
  void count(Merged merged) { ++(merged == Merged::added ? counts_.games : counts_.known_games); }
  Merged restore_game(Game game, std::int64_t activity);
  void fill_in(const Game& here, const Game& other);
  std::optional<SavedGame> stored(const std::string& id);
  void write(Game game, std::int64_t activity);

  Database& database_;
  WordLists& lists_;
  std::unique_ptr<Statements> statements_;
  Counts counts_;
  std::set<std::string> counted_ids_;  // Of the game files, which a backup in comments may repeat.
  // By owner, before this import began.
  std::set<std::pair<std::string, std::int64_t>> ended_days_;
};

// Puts the lists of a full export in `lists`, for the game files that came with it.
void read_word_lists(LineReader& lines, WordLists& lists);

}  // namespace bulls
