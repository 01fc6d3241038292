#include "core/store/import.hpp"

#include "core/store/database.hpp"
#include "core/store/game_row.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

// Whether `later` is the same game as `earlier`, as it was or played on.
bool continues(const Game& earlier, const Game& later) {
  const bool same_start =
      earlier.turns.size() <= later.turns.size() &&
      std::equal(earlier.turns.begin(), earlier.turns.end(), later.turns.begin());
  return same_start && earlier.mode == later.mode && earlier.rules() == later.rules() &&
         earlier.daily_number == later.daily_number &&
         (earlier.secret == later.secret || (earlier.evil && !earlier.is_over())) &&
         (!earlier.is_over() || earlier.turns.size() == later.turns.size());
}

// The same for every import of this game, so that a second one finds it.
std::string id_of_twin(const Game& game) {
  return game_id(checksum(game.id), checksum(game.id, 1));
}

}  // namespace

struct Import::Statements {
  SQLite::Statement same_id;
  SQLite::Statement write;
};

Import::Import(Database& database)
    : database_(database),
      statements_(
          new Statements{database.prepare(select_games("WHERE id = ?")),
                         database.prepare(upsert_game(formatted("?{}", game_column_count + 1)))}) {}

Import::~Import() = default;

std::optional<SavedGame> Import::stored(const std::string& id) {
  SQLite::Statement& query = statements_->same_id;
  query.bind(1, id);
  auto found = query.executeStep() ? std::optional(saved_game_in(query, database_)) : std::nullopt;
  query.reset();
  return found;
}

void Import::write(const Game& game, std::int64_t activity) {
  SQLite::Statement& statement = statements_->write;
  bind_game(statement, game);
  statement.bind(statement.getBindParameterCount(), activity);
  statement.exec();
  statement.reset();
}

Merged Import::offer(const Game& game) {
  const std::optional<SavedGame> here = stored(game.id);
  if (here && !continues(here->game, game)) return Merged::conflict;
  if (here && here->game.is_over()) return Merged::known;
  write(game, 0);
  return Merged::added;
}

Merged Import::restore_game(Game game, std::int64_t activity) {
  while (const std::optional<SavedGame> here = stored(game.id)) {
    const bool is_as_far = continues(here->game, game) && (game.is_over() || !here->game.is_over());
    const bool is_behind = continues(game, here->game) && (here->game.is_over() || !game.is_over());
    if (is_behind) {
      // A game file has no notebook, spelling or name, so a game that came in one may lack them.
      if (is_as_far && here->revision == 1 && game.hints >= here->game.hints) {
        database_.run(
            "UPDATE games SET (notebook, alphabet, palette, player, evil) = (?, ?, ?, ?, ?) WHERE "
            "id = ? AND activity = 0",
            game.notebook.to_text(), game.spelling.alphabet, format_palette(game.spelling.palette),
            game.player, game.evil ? 1 : 0, game.id);
      }
      return Merged::known;
    }
    if (is_as_far) break;
    game.id = id_of_twin(game);
  }
  write(game, activity);
  return Merged::added;
}

}  // namespace bulls
