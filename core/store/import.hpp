#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>

#include "core/game/daily.hpp"
#include "core/game/game.hpp"
#include "core/game/saved_game.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

class Database;

// What became of a game that was offered.
enum class Merged { added, known, conflict };

// What must be known of a full export before any of its games, or of the game files beside it.
struct ExportOutline {
  bool has_all_players = false;
  std::set<std::string> owners;
};

// Also puts the word lists of the export in `lists`.
ExportOutline read_outline(LineReader& lines, WordLists& lists);

// Merges games into a store, within one transaction.
class Import {
 public:
  Import(Database& database, WordLists& lists, People people);
  ~Import();
  Import(const Import&) = delete;
  Import& operator=(const Import&) = delete;

  // Comes before each backup or other file. What names no player then goes to the default player
  // if the backup has all players, and otherwise to the one who imports it.
  void start_file(const ExportOutline& outline);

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
  // The player here who is meant by a name in the file, which may be empty.
  std::string owner_for(const std::string& name);
  void fill_in(const Game& here, const Game& other);
  std::optional<SavedGame> stored(const std::string& id);
  void write(Game game, std::int64_t activity);

  Database& database_;
  WordLists& lists_;
  std::unique_ptr<Statements> statements_;
  Counts counts_;
  People people_;
  std::map<std::string, std::string> owners_;  // By their names in this file.
  // What became of each game file, by its id, since the comments of a backup may repeat it.
  std::map<std::string, Merged> game_files_;
  // For each game that was here before, the id that a second copy of it gets, and then its own.
  std::map<std::string, std::string> originals_;
  // By owner, before this import began.
  std::set<std::tuple<std::string, std::int64_t, DailyKind>> ended_days_;
};

}  // namespace bulls
