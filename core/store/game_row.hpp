#pragma once

// A game as a row of the `games` table.

#include <SQLiteCpp/Statement.h>

#include <optional>
#include <set>

#include "core/game/game.hpp"
#include "core/game/saved_game.hpp"
#include "core/rules/word_list.hpp"
#include "core/store/database.hpp"
#include "core/store/tables.hpp"

namespace bulls {

class Database;

// A column of the table, and what a game puts in it.
struct GameColumn {
  std::string_view name;
  SqlValue (*value_in)(const Game&);
  bool may_be_null = false;
};
// The checksum of a game covers these, in this order, so a new one goes last.
std::span<const GameColumn> game_columns();

// The column that holds `field` for one side of a game.
inline std::string side_column(std::size_t side, const std::string& field) {
  return side == 0 ? field : "rival_" + field;
}

// Those of the player who is using the database.
inline constexpr std::string_view own_games = "(SELECT * FROM games WHERE owner IS player())";
std::string select_games(std::string_view clauses, std::string_view source = own_games);
// A statement that sets the checksums of some games. Triggers clear that of a row that is written
// in any other way, so only damage to the file leaves a wrong one.
std::string update_checksums(std::string_view condition);

// Stores games with their word lists and checksums. For use within a transaction.
class GameWriter {
 public:
  explicit GameWriter(Database& database);

  // `activity` orders the games by when they were last played here, which the clock cannot be
  // trusted to do. Without it the game keeps what it had. Without `revision`, that rises by one.
  void write(const Game& game, std::optional<std::int64_t> activity,
             std::optional<std::int64_t> revision = std::nullopt);

 private:
  Database& database_;
  SQLite::Statement upsert_;
  SQLite::Statement checksum_;
  std::set<const WordList*> lists_stored_;
};

// The row of a word game only names its list, which is stored once for all its games. A damaged
// copy is replaced.
void insert_word_list(Database& database, const Rules& rules);

// Finds only the lists that are already in `lists`.
ListResolver resolver_among(const WordLists& lists);
// Also loads those that the database has.
ListResolver stored_lists(const Database& database, WordLists& lists);
// Nothing if the row does not make a game.
std::optional<Game> read_game(SQLite::Statement& row, const ListResolver& resolver);
// Throws if it does not.
SavedGame saved_game_in(SQLite::Statement& row, const Database& database, WordLists& lists);
// The same for a list of games, with no notes. A word game's list is not loaded: one of its own few
// words is made among the `stand_ins`.
Game outline_in(SQLite::Statement& row, const Database& database, WordLists& stand_ins);

}  // namespace bulls
