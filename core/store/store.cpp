#include "core/store/store.hpp"

#include <algorithm>
#include <utility>

#include "core/store/database.hpp"
#include "core/store/database_file.hpp"
#include "core/store/game_row.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

std::optional<SavedGame> foremost(std::vector<SavedGame> games) {
  const auto first = std::min_element(
      games.begin(), games.end(),
      [](const SavedGame& a, const SavedGame& b) { return stands_before(a.game, b.game); });
  return first == games.end() ? std::nullopt : std::optional(std::move(*first));
}

}  // namespace

template <typename... Values>
std::vector<SavedGame> Store::select(std::string_view clauses, const Values&... values) const {
  std::vector<SavedGame> games;
  database_->for_each_row(
      select_games(clauses),
      [&](SQLite::Statement& row) { games.push_back(saved_game_in(row, *database_, lists_)); },
      values...);
  return games;
}

Store::Store(const std::filesystem::path& folder, Access access, WordLists& lists,
             const PersonName& player)
    : database_(std::make_unique<Database>(database_file(folder), access == Access::write)),
      lists_(lists) {
  select_player(player);
}

Store::Store(std::unique_ptr<Database> database, WordLists& lists)
    : database_(std::move(database)), lists_(lists) {}

Store::Store(Store&& other) noexcept = default;
Store::~Store() = default;

std::optional<std::size_t> Store::migrated_from() const {
  return database_->migrated_from();
}

std::optional<SavedGame> Store::conflicting_game(const SavedGame& saved) const {
  const Game& game = saved.game;
  if (saved.revision > 0)
    return foremost(select("WHERE id = ? AND revision <> ?", game.id, saved.revision));
  if (game.daily_number) return daily(daily_of(game));
  return game.challenge.empty() ? std::nullopt : game_on(game.challenge, game.player);
}

bool Store::save(SavedGame& saved) {
  std::optional<SavedGame> rival;
  database_->in_transaction([&] {
    rival = conflicting_game(saved);
    if (rival) return;
    Game& game = saved.game;
    game.owner = database_->player();
    // A day's first ending stands, so a later one is kept as a game from the archive.
    const auto has_ended_the_day = [&](const SavedGame& other) {
      return other.game.id != game.id && other.game.traits().counts_for_streak &&
             other.game.is_over();
    };
    if (game.traits().counts_for_streak && game.is_over() &&
        std::ranges::any_of(games_on(daily_of(game)), has_ended_the_day))
      game.mode = Mode::archive;
    const std::optional<std::string> latest = database_->text("SELECT max(activity) FROM games");
    // A repair may have lost the game meanwhile, so its revision is not left to the database.
    GameWriter(*database_)
        .write(game, parse_number<std::int64_t>(latest.value_or("")).value_or(0) + 1,
               saved.revision + 1);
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
        msg("several games have an id that starts with {}, such as {} and {}; give more of it",
            quote(id_prefix), games[0].game.id, games[1].game.id));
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
  std::string modes;
  for (const ModeTraits& mode : all_modes)
    if (mode.can_be_retried) modes += formatted("{}'{}'", modes.empty() ? "" : ", ", mode.name);
  return foremost(
      select(formatted("WHERE finished IS NOT NULL AND guesses <> '' AND mode IN ({})"
                       " ORDER BY activity DESC, finished DESC, seq DESC LIMIT 1",
                       modes)));
}

std::vector<SavedGame> Store::games_on(Daily daily) const {
  std::vector<SavedGame> games = select("WHERE daily = ? AND (rules LIKE 'words%') = ?",
                                        daily.number, traits_of(daily.kind).language ? 1 : 0);
  std::erase_if(games, [&](const SavedGame& saved) { return daily_of(saved.game) != daily; });
  return games;
}

std::optional<SavedGame> Store::daily(Daily daily) const {
  return foremost(games_on(daily));
}

std::vector<SavedGame> Store::games_on(const std::string& challenge) const {
  std::vector<SavedGame> games;
  for (SavedGame& saved : select("WHERE challenge = ? ORDER BY seq", challenge)) {
    const auto same_player = std::find_if(games.begin(), games.end(), [&](const SavedGame& other) {
      return other.game.player.text() == saved.game.player.text();
    });
    if (same_player == games.end()) {
      games.push_back(std::move(saved));
    } else if (stands_before(saved.game, same_player->game)) {
      *same_player = std::move(saved);
    }
  }
  return games;
}

std::optional<SavedGame> Store::game_on(const std::string& challenge,
                                        const PersonName& name) const {
  std::vector<SavedGame> games = games_on(challenge);
  People people;
  for (const SavedGame& saved : games) people.add_apart(saved.game.player);
  const std::string spelling = people.spelling_of(name);
  std::erase_if(games,
                [&](const SavedGame& saved) { return saved.game.player.text() != spelling; });
  return foremost(std::move(games));
}

void Store::remove(std::span<const std::string> game_ids, std::span<const ReceivedResult> results) {
  database_->in_transaction([&] {
    for (const std::string& id : game_ids) {
      database_->run("INSERT OR IGNORE INTO deleted_games SELECT seq FROM games WHERE id = ?", id);
      database_->run("DELETE FROM games WHERE id = ?", id);
      // Its player may have seen the secret that a challenge took from it.
      database_->run("UPDATE challenges_made SET (game, setter) = (NULL, '') WHERE game = ?", id);
    }
    for (const ReceivedResult& result : results)
      database_->run("DELETE FROM results WHERE code = ? AND label = ?", result.code, result.label);
  });
}

DailyGames Store::dailies(DailyKind kind) const {
  std::vector<Game> games;
  // The clause on rules spares the other kinds the loading of a word list.
  for (SavedGame& saved : select("WHERE daily IS NOT NULL AND (rules LIKE 'words%') = ?",
                                 traits_of(kind).language ? 1 : 0))
    if (daily_of(saved.game).kind == kind) games.push_back(std::move(saved.game));
  return one_game_a_day(std::move(games));
}

std::vector<Game> Store::finished_duels() const {
  std::vector<Game> games;
  for (SavedGame& saved : select("WHERE opponent IS NOT NULL AND finished IS NOT NULL"))
    games.push_back(std::move(saved.game));
  return games;
}

std::vector<std::string> Store::words_dealt() const {
  std::vector<std::string> secrets;
  database_->for_each_row(formatted("SELECT mode, secret FROM {} WHERE rules LIKE 'words%' AND NOT "
                                    "evil ORDER BY started, seq",
                                    own_games),
                          [&](SQLite::Statement& row) {
                            const std::optional<Mode> mode =
                                mode_named(row.getColumn(0).getString());
                            if (mode && !traits_of(*mode).is_exercise)
                              secrets.push_back(row.getColumn(1).getString());
                          });
  return secrets;
}

// A reader holds up every writer, so the lock is let go between batches.
void Store::for_each_game_row(std::string_view source, const std::string& order,
                              const std::function<void(SQLite::Statement&)>& read,
                              const std::function<void()>& after_batch) const {
  constexpr std::size_t batch_size = 256;
  std::vector<std::int64_t> all;
  database_->for_each_row(
      formatted("SELECT seq FROM {} {}", source, order),
      [&](SQLite::Statement& row) { all.push_back(row.getColumn(0).getInt64()); });
  for (std::size_t first = 0; first < all.size(); first += batch_size) {
    database_->in_reading([&] {
      SQLite::Statement row = database_->prepare(select_games("WHERE seq = ?", "games"));
      for (std::size_t i = first; i < std::min(first + batch_size, all.size()); ++i) {
        row.bind(1, all[i]);
        if (row.executeStep()) read(row);
        row.reset();
      }
    });
    after_batch();
  }
}

void Store::for_each_game(Order order, std::optional<std::int64_t> limit,
                          const std::function<void(const Game&)>& visit, Detail detail) const {
  std::vector<Game> batch;
  auto stand_ins = std::make_unique<WordLists>();
  for_each_game_row(
      own_games,
      formatted("ORDER BY started {0}, seq {0} LIMIT {1}",
                order == Order::oldest_first ? "ASC" : "DESC", limit.value_or(-1)),
      [&](SQLite::Statement& row) {
        batch.push_back(detail == Detail::outline ? outline_in(row, *database_, *stand_ins)
                                                  : saved_game_in(row, *database_, lists_).game);
      },
      [&] {
        for (const Game& game : std::exchange(batch, {})) visit(game);
        stand_ins = std::make_unique<WordLists>();
      });
}

void Store::import(const std::function<void(Import&)>& read_games) {
  // Room for the index of random ids, which would otherwise be written out again and again.
  database_->run("PRAGMA cache_size = -65536");
  database_->in_transaction([&] {
    Import import(*database_, lists_, people());
    read_games(import);
  });
}

std::optional<Rules> Store::word_list(const ListName& name) const {
  const std::optional<std::string> text =
      database_->text("SELECT words FROM word_lists WHERE name = ?", name.identity());
  if (text) lists_.restore(*text);
  return text ? lists_.find(name) : std::nullopt;
}

void Store::keep_word_list(const Rules& rules) {
  if (const std::optional<ListName> name = rules.list_name(); name && !word_list(*name))
    database_->in_transaction([&] { insert_word_list(*database_, rules); });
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

People Store::people() const {
  People people;
  database_->for_each_row(
      "SELECT owner FROM games WHERE owner NOTNULL UNION SELECT owner FROM challenges_made WHERE "
      "owner NOTNULL UNION SELECT substr(name, instr(name, '@') + 1) FROM settings WHERE "
      "instr(name, '@')",
      [&](SQLite::Statement& row) { people.add_apart(PersonName(row.getColumn(0).getString())); });
  return people;
}

void Store::select_player(const PersonName& name) {
  database_->set_player(name.empty() ? "" : people().spelling_of(name));
}

const std::string& Store::player() const {
  return database_->player();
}

PersonName Store::player_name() const {
  return PersonName(player().empty() ? setting("name") : player());
}

void Store::as_each_of(std::span<const std::string> names,
                       const std::function<void(const std::string&)>& work) const {
  const auto restore = [this](const std::string* own) { database_->set_player(*own); };
  const std::string own = database_->player();
  const std::unique_ptr<const std::string, decltype(restore)> afterwards(&own, restore);
  for (const std::string& name : names) {
    database_->set_player(name);
    work(name);
  }
}

std::vector<Store::Player> Store::players() const {
  std::map<std::string, std::vector<Game>> dailies;
  database_->for_each_row(
      select_games("WHERE daily IS NOT NULL AND rules NOT LIKE 'words%'", "games"),
      [&](SQLite::Statement& row) {
        Game game = saved_game_in(row, *database_, lists_).game;
        if (daily_of(game).kind == DailyKind::bulls) dailies[game.owner].push_back(std::move(game));
      });
  std::vector<Player> all;
  database_->for_each_row(
      "SELECT owner, sum(games) FROM (SELECT NULL AS owner, 0 AS games UNION ALL SELECT owner, 1 "
      "FROM games UNION ALL SELECT owner, 0 FROM challenges_made) GROUP BY 1 ORDER BY 1",
      [&](SQLite::Statement& row) {
        const std::string name = row.getColumn(0).getString();
        all.push_back({name, row.getColumn(1).getUInt(), one_game_a_day(std::move(dailies[name]))});
      });
  return all;
}

// The settings of a named player have `@` and that name after their own.
std::string Store::setting(const std::string& name) const {
  return database_
      ->text("SELECT value FROM settings WHERE name = ? || coalesce('@' || player(), '')", name)
      .value_or("");
}

void Store::set(const std::string& name, const std::string& value) {
  database_->in_transaction([&] { write_setting(name, value); });
}

void Store::write_setting(const std::string& name, const std::string& value) {
  database_->run("INSERT OR REPLACE INTO settings VALUES (? || coalesce('@' || player(), ''), ?)",
                 name, value);
}

Level Store::preferred_level() const {
  return from_name<Level>(level_names, setting("level")).value_or(Level::normal);
}

void Store::prefer_level(Level level) {
  set("level", std::string(name_in(level_names, level)));
}

}  // namespace bulls
