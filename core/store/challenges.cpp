// The part of the store that keeps challenges made and results received.
#include <SQLiteCpp/Column.h>
#include <algorithm>
#include <map>

#include "core/game/challenge.hpp"
#include "core/store/database.hpp"
#include "core/store/store.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

void keep_result(Database& database, const Store::ReceivedResult& result) {
  database.run("UPDATE OR IGNORE results SET label = ? WHERE code = ? AND label = ''", result.label,
               result.code);
  database.run(
      "INSERT INTO results (code, challenge, label, games_before) SELECT ?1, ?2, ?3, nullif(?4, -1)"
      " WHERE NOT EXISTS (SELECT 1 FROM results WHERE code = ?1 AND ?3 IN (label, ''))",
      result.code, result.challenge, result.label, result.games_before.value_or(-1));
}

void Store::note_challenges_made(std::span<const std::string> codes, Instant when,
                                 const SecretSource& source) {
  database_->in_transaction([&] {
    const std::string setter = player_name().text();
    for (const std::string& code : codes)
      database_->run(
          "INSERT OR IGNORE INTO challenges_made VALUES (?, ?, nullif(?, ''), iif(?, ?, NULL), "
          "player())",
          code, std::int64_t{when.time_since_epoch().count()}, source.game, source.is_typed ? 1 : 0,
          setter);
  });
}

// A title is kept as a setting, which holds its time, its number and its text.
void Store::give_title(std::span<const std::string> codes, Instant when, const std::string& text) {
  database_->in_transaction([&] {
    for (std::size_t i = 0; i < codes.size(); ++i)
      write_setting("title " + codes[i], formatted("{} {} {}", when.time_since_epoch().count(),
                                                   codes.size() > 1 ? i + 1 : 0, text));
  });
}

ChallengeTitle Store::title_of(const std::string& challenge) const {
  const std::string value = setting("title " + challenge);
  const std::vector<std::string_view> parts = fields(value, ' ');
  if (parts.size() < 3) return {};
  return {Instant(std::chrono::seconds(parse_number<std::int64_t>(parts[0]).value_or(0))),
          value.substr(parts[0].size() + parts[1].size() + 2),
          parse_number<std::size_t>(parts[1]).value_or(0)};
}

std::vector<Store::OwnGame> Store::own_games_on(const std::string& challenge) const {
  std::vector<OwnGame> games;
  if (const auto id = database_->text("SELECT id FROM challenges_made JOIN games ON id = game "
                                      "WHERE code = ? AND games.owner IS player()",
                                      challenge))
    games.push_back({find(*id).game});
  if (const std::optional<Daily> day = daily_of(parse_challenge(challenge)))
    if (std::optional<SavedGame> saved = daily(*day)) games.push_back({std::move(saved->game)});
  const bool has_practice = !games.empty();
  const std::optional<std::string> setter = database_->text(
      "SELECT setter FROM challenges_made WHERE code = ? AND setter NOTNULL AND owner IS player()",
      challenge);
  for (SavedGame& saved : games_on(challenge)) {
    const PersonName& player = saved.game.player;
    // Whoever played the practice game has a result already.
    if (has_practice && player.empty() && games[0].game.is_over()) continue;
    // A setter who had given no name is taken to be the first who played here.
    const bool is_setter =
        setter &&
        (player.empty() || (setter->empty() ? games.empty() : player == PersonName(*setter)));
    games.push_back({std::move(saved.game), is_setter});
  }
  return games;
}

std::vector<Store::OwnGame> Store::finished_games_on(const std::string& challenge) const {
  // Indexes find these players, whereas listing them all would read every game for each challenge.
  std::vector<std::string> names;
  database_->for_each_row(
      "SELECT owner FROM games WHERE challenge = ?1 UNION SELECT owner FROM games WHERE daily = ?2"
      " UNION SELECT games.owner FROM challenges_made JOIN games ON id = game WHERE code = ?1"
      " ORDER BY 1",
      [&](SQLite::Statement& row) { names.push_back(row.getColumn(0).getString()); }, challenge,
      daily_of(parse_challenge(challenge)).value_or(Daily{0}).number);
  std::vector<OwnGame> games;
  as_each_of(names, [&](const std::string&) {
    std::ranges::move(own_games_on(challenge), std::back_inserter(games));
  });
  std::erase_if(games, [](const OwnGame& own) { return !own.game.is_over(); });
  std::map<std::string, std::int64_t> order_stored;
  for (const OwnGame& own : games)
    database_->for_each_row(
        "SELECT seq FROM games WHERE id = ?",
        [&](SQLite::Statement& row) { order_stored[own.game.id] = row.getColumn(0).getInt64(); },
        own.game.id);
  std::ranges::sort(games, {}, [&](const OwnGame& own) {
    return std::pair(own.game.finished, order_stored[own.game.id]);
  });
  return games;
}

bool Store::knows_secret_of(const std::string& challenge) const {
  const std::vector<OwnGame> games = own_games_on(challenge);
  return std::any_of(games.begin(), games.end(),
                     [](const OwnGame& own) { return own.game.is_over(); }) ||
         database_->text(
             "SELECT 1 FROM challenges_made WHERE code = ? AND setter NOTNULL AND owner IS "
             "player()",
             challenge);
}

bool Store::has_drawn(const std::string& challenge) const {
  return database_
      ->text(
          "SELECT 1 FROM challenges_made WHERE code = ? AND game ISNULL AND setter ISNULL AND "
          "owner IS player()",
          challenge)
      .has_value();
}

std::vector<Store::KnownChallenge> Store::known_challenges() const {
  std::vector<KnownChallenge> known;
  database_->for_each_row(
      "SELECT known.code, min(date), max(made), (SELECT count(*) FROM results WHERE challenge = "
      "known.code)"
      " FROM (SELECT code, made AS date, 1 AS made FROM challenges_made WHERE owner IS player()"
      " UNION ALL SELECT challenge, started, 0 FROM games WHERE challenge IS NOT NULL AND owner IS "
      "player()) AS known"
      " GROUP BY 1 ORDER BY 2 DESC, 1",
      [&](SQLite::Statement& row) {
        const Instant date(std::chrono::seconds(row.getColumn(1).getInt64()));
        known.push_back({row.getColumn(0).getString(),
                         row.isColumnNull(1) ? std::nullopt : std::optional(date),
                         row.getColumn(2).getInt() != 0, row.getColumn(3).getUInt()});
      });
  return known;
}

void Store::keep_results(std::span<const ReceivedResult> results) {
  database_->in_transaction([&] {
    std::map<std::string, std::int64_t> games_before;
    for (ReceivedResult result : results) {
      const auto [games, is_new] = games_before.try_emplace(result.challenge);
      if (is_new) games->second = std::ssize(finished_games_on(result.challenge));
      result.games_before = games->second;
      keep_result(*database_, result);
    }
  });
}

std::vector<Store::ReceivedResult> Store::results_of(const std::string& challenge) const {
  std::vector<ReceivedResult> results;
  database_->for_each_row(
      "SELECT code, label, games_before FROM results WHERE challenge = ? ORDER BY seq",
      [&](SQLite::Statement& row) {
        results.push_back(
            {row.getColumn(0).getString(), challenge, row.getColumn(1).getString(),
             row.isColumnNull(2) ? std::nullopt : std::optional(row.getColumn(2).getInt64())});
      },
      challenge);
  return results;
}

std::vector<std::string> Store::challenges_with_results() const {
  std::vector<std::string> codes;
  database_->for_each_row(
      "SELECT challenge FROM (SELECT challenge, 0 AS is_own, seq FROM results"
      " UNION ALL SELECT challenge, 1, seq FROM games WHERE challenge NOTNULL AND finished NOTNULL"
      " UNION ALL SELECT code, 1, seq FROM challenges_made JOIN games ON id = game WHERE finished "
      "NOTNULL)"
      " GROUP BY challenge ORDER BY min((is_own << 32) + seq)",
      [&](SQLite::Statement& row) { codes.push_back(row.getColumn(0).getString()); });
  return codes;
}

}  // namespace bulls
