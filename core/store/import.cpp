#include "core/store/import.hpp"

#include "core/store/database.hpp"
#include "core/store/game_row.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

bool starts_with(const std::vector<Turn>& turns, const std::vector<Turn>& start) {
  return start.size() <= turns.size() && std::equal(start.begin(), start.end(), turns.begin());
}

// Whether `later` is the same game as `earlier`, as it was or played on.
bool continues(const Game& earlier, const Game& later) {
  for (std::size_t side = 0; side < std::min(earlier.sides(), later.sides()); ++side)
    if (!starts_with(later.side(side).turns, earlier.side(side).turns)) return false;
  const auto is_first_side_of = [](const Game& part, const Game& whole) {
    return whole.sides() > 1 && part.mode == mode_in_game_file(whole.mode);
  };
  const bool same_mode = earlier.mode == later.mode || earlier.daily_number ||
                         is_first_side_of(earlier, later) || is_first_side_of(later, earlier);
  return same_mode && earlier.rules() == later.rules() &&
         earlier.daily_number == later.daily_number &&
         (earlier.secret == later.secret || (earlier.evil && !earlier.is_over())) &&
         (!earlier.is_over() || earlier.turns.size() == later.turns.size());
}

// The same for every import of this game, so that a second one finds it.
std::string id_of_twin(std::string_view id) {
  return game_id(checksum(id), checksum(id, 1));
}

}  // namespace

struct Import::Statements {
  SQLite::Statement same_id;
  GameWriter writer;
};

Import::Import(Database& database, WordLists& lists, People people)
    : database_(database),
      lists_(lists),
      statements_(new Statements{database.prepare(select_games("WHERE id = ?", "games")),
                                 GameWriter(database)}),
      people_(std::move(people)),
      owners_{{"", database.player()}} {
  database.for_each_row(
      "SELECT owner, daily, rules, secret FROM games WHERE mode = 'daily' AND finished NOTNULL",
      [&](SQLite::Statement& row) {
        const auto [number, kind] =
            daily_with(row.getColumn(1).getInt64(), row.getColumn(2).getString(),
                       row.getColumn(3).getString());
        ended_days_.emplace(row.getColumn(0).getString(), number, kind);
      });
  database.for_each_row("SELECT id FROM games", [&](SQLite::Statement& row) {
    const std::string id = row.getColumn(0).getString();
    originals_[id_of_twin(id)] = id;
  });
}

Import::~Import() = default;

std::optional<SavedGame> Import::stored(const std::string& id) {
  SQLite::Statement& query = statements_->same_id;
  query.bind(1, id);
  auto found =
      query.executeStep() ? std::optional(saved_game_in(query, database_, lists_)) : std::nullopt;
  query.reset();
  return found;
}

void Import::write(Game game, std::int64_t activity) {
  // A day's first ending stands, so one that comes later is kept as a game from the archive.
  if (game.traits().counts_for_streak && game.is_over() &&
      ended_days_.contains({game.owner, game.daily_number.value_or(0), daily_of(game).kind}))
    game.mode = Mode::archive;
  statements_->writer.write(game, activity);
}

void Import::start_file(const ExportOutline& outline) {
  owners_ = {{"", outline.has_all_players ? "" : database_.player()}};
  // Players whom the backup has apart stay apart, though their names are equal.
  std::set<std::string> taken = outline.owners;
  for (const std::string& name : outline.owners) {
    const std::string here = people_.spelling_of(PersonName(name));
    owners_[name] = taken.insert(here).second ? here : name;
  }
}

std::string Import::owner_for(const std::string& name) {
  const auto known = owners_.find(name);
  return known != owners_.end() ? known->second : people_.spelling_of(PersonName(name));
}

Merged Import::offer(const Game& game, bool is_from_backup) {
  const Merged merged = merge(game, 0, is_from_backup);
  ++count_of(merged);
  game_files_[game.id] = merged;
  return merged;
}

// Ids are unique on a computer, so each further copy of a game, be it another player's or one that
// went on differently, has an id that follows from the last. Two computers may have given those to
// the same copies in another order, so all are tried from the first.
Merged Import::merge(Game game, std::int64_t activity, bool keeps_both) {
  game.owner = owner_for(game.owner);
  const std::string own_id = game.id;
  while (originals_.contains(game.id)) game.id = originals_[game.id];
  bool is_in_conflict = false;
  for (; const std::optional<SavedGame> here = stored(game.id); game.id = id_of_twin(game.id)) {
    if (here->game.owner != game.owner) continue;
    if (const std::optional<Merged> merged = merge_into(here->game, game, activity)) return *merged;
    is_in_conflict |= game.id == own_id;
  }
  if (is_in_conflict && !keeps_both) return Merged::conflict;
  write(game, activity);
  return Merged::added;
}

std::optional<Merged> Import::merge_into(const Game& here, const Game& game,
                                         std::int64_t activity) {
  const bool is_as_far = continues(here, game) && (game.is_over() || !here.is_over());
  const bool is_behind = continues(game, here) && (here.is_over() || !game.is_over());
  if (is_behind && is_as_far) fill_in(here, game);
  // The rest of a duel comes with the backup that follows the game files.
  if (is_behind || (is_as_far && here.sides() > game.sides())) return Merged::known;
  if (!is_as_far) return std::nullopt;
  write(game, activity);
  return Merged::added;
}

// Two copies with the same turns may differ in the rest. What the one here lacks is taken from the
// other: a game file has no notebook, spelling or name, and notes and hints come between turns.
void Import::fill_in(const Game& here, const Game& other) {
  Game game = here;
  if (!here.has_own_notes()) game.notebook = other.notebook;
  if (other.hints > here.hints) {
    game.hints = other.hints;
    game.helped = other.helped;
  }
  if (here.spelling.alphabet.empty() && here.spelling.palette.empty())
    game.spelling = other.spelling;
  if (here.player.empty()) game.player = other.player;
  game.evil = here.evil || other.evil;
  if (other.sides() > here.sides())
    std::tie(game.mode, game.duel) = std::tie(other.mode, other.duel);
  const auto is_same = [&](const GameColumn& column) {
    return column.value_in(game) == column.value_in(here);
  };
  if (!std::ranges::all_of(game_columns(), is_same)) statements_->writer.write(game, std::nullopt);
}

}  // namespace bulls
