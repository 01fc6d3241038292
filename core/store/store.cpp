#include "core/store/store.hpp"

#include <algorithm>

#include "core/store/database.hpp"
#include "core/store/game_row.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

std::string selection(std::string_view clauses) {
  return formatted("SELECT revision, {} FROM games {}", game_columns, clauses);
}

// `activity` is an expression. It orders the games by when they were last played here, which the
// clock cannot be trusted to do.
std::string upsert(std::string_view activity) {
  return formatted(
      "INSERT INTO games (revision, activity, {0}) VALUES (1, {2}, {1})"
      " ON CONFLICT (id) DO UPDATE SET (revision, activity, {0}) = (revision + 1, {2}, {1})",
      game_columns, game_parameters, activity);
}

SavedGame saved_game_in(SQLite::Statement& row, const Database& database) {
  std::optional<Game> game = read_game(row);
  if (!game)
    throw database.fault(
        msg("the game {} in it is damaged", quote(row.getColumn("id").getString())));
  return {std::move(*game), row.getColumn("revision").getInt64()};
}

std::optional<SavedGame> foremost(std::vector<SavedGame> games) {
  const auto first = std::min_element(
      games.begin(), games.end(),
      [](const SavedGame& a, const SavedGame& b) { return stands_before(a.game, b.game); });
  return first == games.end() ? std::nullopt : std::optional(std::move(*first));
}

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

}  // namespace

template <typename... Values>
std::vector<SavedGame> Store::select(std::string_view clauses, const Values&... values) const {
  std::vector<SavedGame> games;
  database_->for_each_row(
      selection(clauses),
      [&](SQLite::Statement& row) { games.push_back(saved_game_in(row, *database_)); }, values...);
  return games;
}

Store::Store(const std::filesystem::path& folder, Access access)
    : database_(std::make_unique<Database>(folder / "bulls.db", access == Access::write)) {}

Store::~Store() = default;

std::optional<SavedGame> Store::rival_of(const SavedGame& saved) const {
  const Game& game = saved.game;
  if (saved.revision > 0)
    return foremost(select("WHERE id = ? AND revision <> ?", game.id, saved.revision));
  if (game.daily_number) return daily(*game.daily_number);
  return game.challenge.empty() ? std::nullopt : challenge(game.challenge);
}

bool Store::save(SavedGame& saved) {
  std::optional<SavedGame> rival;
  database_->in_transaction([&] {
    rival = rival_of(saved);
    if (rival) return;
    SQLite::Statement write =
        database_->prepare(upsert("(SELECT coalesce(max(activity), 0) + 1 FROM games)"));
    bind_game(write, saved.game);
    write.exec();
  });
  if (rival) {
    saved = std::move(*rival);
    return false;
  }
  ++saved.revision;
  return true;
}

SavedGame Store::find(std::string_view id_prefix) const {
  const std::string prefix = fold(id_prefix);
  std::vector<SavedGame> games = select("WHERE id >= ?1 AND id < ?1 || 'g' LIMIT 2", prefix);
  std::erase_if(games, [&](const SavedGame& saved) {
    return prefix.empty() || !saved.game.id.starts_with(prefix);
  });
  if (games.empty())
    throw bad_input(
        msg("no saved game has the id {}; 'bulls archive games' lists them", quote(id_prefix)));
  if (games.size() > 1)
    throw bad_input(
        msg("several games have an id that starts with {}; give more of it", quote(id_prefix)));
  return std::move(games[0]);
}

Game Store::find_finished(std::string_view id_prefix) const {
  SavedGame saved = find(id_prefix);
  if (saved.game.is_over()) return std::move(saved.game);
  throw bad_input(msg("the game {0} is not finished; 'bulls play --resume {0}' continues it",
                      saved.game.id.substr(0, 8)));
}

std::optional<SavedGame> Store::last_game(bool finished) const {
  return foremost(select(
      "WHERE (finished IS NOT NULL) = ? ORDER BY activity DESC, finished DESC, seq DESC LIMIT 1",
      finished ? 1 : 0));
}

std::optional<SavedGame> Store::last_game_to_retry() const {
  return foremost(select(
      "WHERE finished IS NOT NULL AND guesses <> '' AND mode NOT IN ('retry', 'drill', 'puzzle')"
      " ORDER BY activity DESC, finished DESC, seq DESC LIMIT 1"));
}

std::optional<SavedGame> Store::daily(std::int64_t number) const {
  return foremost(select("WHERE daily = ?", number));
}

std::optional<SavedGame> Store::challenge(const std::string& code) const {
  return foremost(select("WHERE challenge = ?", code));
}

DailyGames Store::dailies() const {
  std::vector<Game> games;
  for (SavedGame& saved : select("WHERE daily IS NOT NULL")) games.push_back(std::move(saved.game));
  return one_game_a_day(std::move(games));
}

void Store::for_each_game(Order order, std::optional<std::int64_t> limit,
                          const std::function<void(const Game&)>& visit) const {
  database_->for_each_row(
      selection(order == Order::oldest_first ? "ORDER BY started, seq LIMIT ?"
                                             : "ORDER BY started DESC, seq DESC LIMIT ?"),
      [&](SQLite::Statement& row) { visit(saved_game_in(row, *database_).game); },
      limit.value_or(-1));
}

void Store::import(const std::function<void(const Offer&)>& read_games) {
  // Room for the index of random ids, which would otherwise be written out again and again.
  database_->run("PRAGMA cache_size = -65536");
  database_->in_transaction([&] {
    SQLite::Statement same_id = database_->prepare(selection("WHERE id = ?"));
    SQLite::Statement write = database_->prepare(upsert("0"));
    read_games([&](const Game& game) {
      same_id.bind(1, game.id);
      const auto stored =
          same_id.executeStep() ? std::optional(saved_game_in(same_id, *database_)) : std::nullopt;
      same_id.reset();
      if (stored && !continues(stored->game, game)) return Merge::conflict;
      if (stored && stored->game.is_over()) return Merge::known;
      bind_game(write, game);
      write.exec();
      write.reset();
      return Merge::added;
    });
  });
}

Store::Grades Store::grades() const {
  Grades grades;
  database_->for_each_row(
      "SELECT game, card FROM grades WHERE version = ?",
      [&](SQLite::Statement& row) {
        grades.emplace_back(row.getColumn(0).getString(), row.getColumn(1).getString());
      },
      std::string(version()));
  return grades;
}

void Store::keep_grades(const Grades& grades) {
  database_->in_transaction([&] {
    for (const auto& [game, card] : grades)
      database_->run("INSERT OR REPLACE INTO grades VALUES (?, ?, ?)", game, std::string(version()),
                     card);
  });
}

std::string Store::setting(const std::string& name) const {
  return database_->text("SELECT value FROM settings WHERE name = ?", name).value_or("");
}

void Store::set(const std::string& name, const std::string& value) {
  database_->in_transaction(
      [&] { database_->run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value); });
}

Level Store::preferred_level() const {
  return from_name<Level>(level_names, setting("level")).value_or(Level::normal);
}

void Store::prefer_level(Level level) {
  set("level", std::string(name_in(level_names, level)));
}

}  // namespace bulls
