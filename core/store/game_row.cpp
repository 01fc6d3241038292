#include "core/store/game_row.hpp"

#include <SQLiteCpp/Column.h>

#include "core/game/challenge.hpp"
#include "core/rules/notation.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

void bind_game(SQLite::Statement& statement, const Game& game) {
  const Notation notation(game.rules());
  std::string guesses;
  for (const Turn& turn : game.turns)
    (guesses += guesses.empty() ? "" : " ") += notation.format(turn.guess);

  int index = 0;
  const auto text = [&](std::string_view value) { statement.bind(++index, std::string(value)); };
  const auto number = [&](auto value) {
    statement.bind(++index, static_cast<std::int64_t>(value));
  };
  const auto null = [&] { statement.bind(++index); };
  text(game.id);
  text(name_in(mode_names, game.mode));
  text(game.rules().name());
  number(game.tries);
  text(name_in(level_names, game.variant.level));
  text(notation.format(game.secret));
  number(game.evil);
  number(game.variant.among == Among::any);
  game.daily_number ? number(*game.daily_number) : null();
  game.challenge.empty() ? null() : text(game.challenge);
  number(game.started.time_since_epoch().count());
  game.finished ? number(game.finished->time_since_epoch().count()) : null();
  number(game.hints);
  text(guesses);
  text(game.notebook.to_text());
  text(game.spelling.alphabet);
  text(format_palette(game.spelling.palette));
  number(game.is_hard());
  text(game.helped.to_text());
  number(game.given);
  text(game.player);
}

std::optional<Game> read_game(SQLite::Statement& row) try {
  const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
  const auto number = [&](const char* column) { return row.getColumn(column).getInt64(); };
  const auto instant = [&](const char* column) {
    return Instant(std::chrono::seconds(number(column)));
  };

  const Notation notation(parse_rules(text("rules")));
  const auto mode = from_name<Mode>(mode_names, text("mode"));
  const auto level = from_name<Level>(level_names, text("level"));
  const auto notebook = Notebook::from_text(notation.rules(), text("notebook"));
  const auto helped = HelpedTurns::from_text(text("helped"));
  if (!mode || !level || !notebook || !helped || !is_game_id(text("id")) || number("tries") < 1)
    return std::nullopt;

  Game game(*mode, notation.rules(), notation.parse_secret(text("secret")));
  game.id = text("id");
  game.tries = static_cast<std::size_t>(number("tries"));
  game.variant.level = *level;
  game.evil = number("evil") != 0;
  if (number("free_guesses") != 0) game.variant.among = Among::any;
  if (number("hard") != 0) game.variant.among = Among::candidates;
  if (!row.isColumnNull("daily")) game.daily_number = number("daily");
  game.challenge = text("challenge");
  if (!game.challenge.empty()) game.terms = parse_challenge(game.challenge).terms;
  game.player = text("player");
  game.started = instant("started");
  game.hints = static_cast<std::size_t>(number("hints"));
  const std::string guesses = text("guesses");
  for (const std::string_view guess : words(guesses))
    game.play(notation.parse_guess(guess), instant("finished"));
  if (!row.isColumnNull("finished")) game.give_up(instant("finished"));
  game.given = static_cast<std::size_t>(number("given"));
  if (game.given > game.turns.size()) return std::nullopt;
  game.notebook = *notebook;
  game.helped = *helped;
  game.spelling.alphabet = text("alphabet");
  if (const std::string palette = text("palette"); !palette.empty())
    game.spelling.palette = parse_palette(palette);
  return game;
} catch (const Error&) {
  return std::nullopt;
}

std::string select_games(std::string_view clauses) {
  return formatted("SELECT revision, activity, {} FROM games {}", game_columns, clauses);
}

std::string upsert_game(std::string_view activity) {
  return formatted(
      "INSERT INTO games (revision, activity, {0}) VALUES (1, {2}, {1})"
      " ON CONFLICT (id) DO UPDATE SET (revision, activity, {0}) = (revision + 1, {2}, {1})",
      game_columns, game_parameters, activity);
}

SavedGame saved_game_in(SQLite::Statement& row, const Database& database) {
  std::optional<Game> game = read_game(row);
  if (!game)
    throw database.damage(
        msg("the game {} in it is damaged", quote(row.getColumn("id").getString())));
  return {std::move(*game), row.getColumn("revision").getInt64()};
}

}  // namespace bulls
