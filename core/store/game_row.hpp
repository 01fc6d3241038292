#pragma once

// A game as a row of the `games` table.

#include <SQLiteCpp/Statement.h>

#include <optional>

#include "core/game/game.hpp"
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
// In the order in which `bind_game` binds them, from parameter 1.
std::span<const GameColumn> game_columns();

// What a query of the games must select besides their columns, for `read_game`.
inline constexpr std::string_view word_list_column =
    "(SELECT words FROM word_lists WHERE name = substr(rules, 1, instr(rules || '/', '/') - 1)) "
    "AS word_list";

// Those of the player who is using the database.
inline constexpr std::string_view own_games = "(SELECT * FROM games WHERE owner IS player())";
std::string select_games(std::string_view clauses, std::string_view source = own_games);
// `activity` is an expression. It orders the games by when they were last played here, which the
// clock cannot be trusted to do.
std::string upsert_game(std::string_view activity);

// The daily games that have ended. It can be narrowed with `AND`.
inline constexpr std::string_view ended_dailies =
    "FROM games WHERE mode = 'daily' AND finished NOTNULL";

void bind_game(SQLite::Statement& statement, const Game& game);
// The row of a word game only names its list, which is stored once for all its games.
void insert_word_list(Database& database, const Rules& rules);

// Finds only the lists that are already in `lists`.
ListResolver resolver_among(const WordLists& lists);
// Nothing if the row does not make a game.
std::optional<Game> read_game(SQLite::Statement& row, WordLists& lists);
// Throws if it does not.
SavedGame saved_game_in(SQLite::Statement& row, const Database& database, WordLists& lists);

}  // namespace bulls
