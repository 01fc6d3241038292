#include "core/store/import.hpp"

#include "core/store/database.hpp"
#include "core/store/game_row.hpp"
#include "core/support/format.hpp"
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

// Whether the player has added to what the answers mark by themselves.
bool has_own_notes(const Game& game) {
  Notebook untouched(game.variant.rules);
  for (const Turn& turn : game.turns) untouched.learn(turn);
  return game.notebook != untouched;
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

// Two copies with the same turns may differ in the rest. What the one here lacks is taken from the
// other: a game file has no notebook, spelling or name, and notes and hints come between turns.
void Import::fill_in(const Game& here, const Game& other) {
  Game game = here;
  if (!has_own_notes(here)) game.notebook = other.notebook;
  if (other.hints > here.hints) {
    game.hints = other.hints;
    game.helped = other.helped;
  }
  if (here.spelling.alphabet.empty() && here.spelling.palette.empty())
    game.spelling = other.spelling;
  if (here.player.empty()) game.player = other.player;
  game.evil = here.evil || other.evil;
  database_.run(
      "UPDATE games SET (notebook, hints, helped, alphabet, palette, player, evil, revision) ="
      " (?1, ?2, ?3, ?4, ?5, ?6, ?7, revision + 1) WHERE id = ?8 AND"
      " (notebook, hints, helped, alphabet, palette, player, evil) <> (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
      game.notebook.to_text(), static_cast<std::int64_t>(game.hints), game.helped.to_text(),
      game.spelling.alphabet, format_palette(game.spelling.palette), game.player, game.evil ? 1 : 0,
      game.id);
}

Merged Import::restore_game(Game game, std::int64_t activity) {
  while (const std::optional<SavedGame> here = stored(game.id)) {
    const bool is_as_far = continues(here->game, game) && (game.is_over() || !here->game.is_over());
    const bool is_behind = continues(game, here->game) && (here->game.is_over() || !game.is_over());
    if (is_behind) {
      if (is_as_far) fill_in(here->game, game);
      return Merged::known;
    }
    if (is_as_far) break;
    game.id = id_of_twin(game);
  }
  write(game, activity);
  return Merged::added;
}

}  // namespace bulls
