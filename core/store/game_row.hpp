#pragma once

// A game as a row of the `games` table.

#include <SQLiteCpp/Statement.h>

#include <optional>

#include "core/game/game.hpp"
#include "core/store/database.hpp"

namespace bulls {

// The columns that hold a game, and a parameter for each, in one order.
inline constexpr std::string_view game_columns =
    "id, mode, rules, tries, level, secret, evil, free_guesses, daily, challenge, started, "
    "finished, hints, guesses, notebook, alphabet, palette, hard, helped, given, player";
inline constexpr std::string_view game_parameters =
    "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, "
    "?21";

inline constexpr int game_column_count = 21;

std::string select_games(std::string_view clauses);
// `activity` is an expression. It orders the games by when they were last played here, which the
// clock cannot be trusted to do.
std::string upsert_game(std::string_view activity);

void bind_game(SQLite::Statement& statement, const Game& game);

// Nothing if the row does not make a game.
std::optional<Game> read_game(SQLite::Statement& row);
// Throws if it does not.
SavedGame saved_game_in(SQLite::Statement& row, const Database& database);

}  // namespace bulls
