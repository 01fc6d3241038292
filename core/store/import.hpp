#pragma once

#include <functional>
#include <map>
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

  // For a finished game. One that went on differently here is a conflict, unless it is from a
  // backup: then it is kept twice.
  Merged offer(const Game& game, bool is_from_backup = false);

  // For what `Store::back_up` wrote. It throws at the first fault.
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

  Merged merge(Game game, std::int64_t activity, bool keeps_both);
  // Nothing if the two are not the same game, at the same turn or another.
  std::optional<Merged> merge_into(const Game& here, const Game& game, std::int64_t activity);
  std::size_t& count_of(Merged merged) {
    return merged == Merged::added ? counts_.games : counts_.known_games;
  }
  void fill_in(const Game& here, const Game& other);
  std::optional<SavedGame> stored(const std::string& id);
  void write(Game game, std::int64_t activity);

  Database& database_;
  WordLists& lists_;
  std::unique_ptr<Statements> statements_;
  Counts counts_;
  // What became of each game file, by its id, since the comments of a backup may repeat it.
  std::map<std::string, Merged> game_files_;
  // For each game that was here before, the id that a second copy of it gets, and then its own.
  std::map<std::string, std::string> originals_;
  // By owner, before this import began.
  std::set<std::pair<std::string, std::int64_t>> ended_days_;
};

// Puts the lists of a full export in `lists`, for the game files that came with it.
void read_word_lists(LineReader& lines, WordLists& lists);

}  // namespace bulls
