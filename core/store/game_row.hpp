#pragma once

// A game as a row of the `games` table.

#include <SQLiteCpp/Statement.h>

#include <optional>

#include "core/game/game.hpp"

namespace bulls {

// The columns that hold a game, and a parameter for each, in one order.
inline constexpr std::string_view game_columns =
    "id, mode, rules, tries, level, secret, evil, free_guesses, daily, challenge, started, "
    "finished, hints, guesses, notebook, alphabet, palette, hard, helped, given, player";
inline constexpr std::string_view game_parameters =
    "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, "
    "?21";

void bind_game(SQLite::Statement& statement, const Game& game);

// Nothing if the row does not make a game.
std::optional<Game> read_game(SQLite::Statement& row);

}  // namespace bulls
