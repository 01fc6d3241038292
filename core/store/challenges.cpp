// The part of the store that keeps challenges made and results received.
#include <SQLiteCpp/Column.h>

#include "core/store/database.hpp"
#include "core/store/result_row.hpp"

namespace bulls {

void Store::note_challenges_made(std::span<const std::string> codes, Instant when,
                                 const std::string& game) {
  database_->in_transaction([&] {
    for (const std::string& code : codes)
      database_->run("INSERT OR IGNORE INTO challenges_made VALUES (?, ?, nullif(?, ''))", code,
                     std::int64_t{when.time_since_epoch().count()}, game);
  });
}

std::optional<Game> Store::own_game_on(const std::string& challenge) const {
  const auto id = database_->text(
      "SELECT id FROM challenges_made JOIN games ON id = game WHERE code = ?", challenge);
  std::optional<Game> practice = id ? std::optional(find(*id).game) : std::nullopt;
  std::optional<SavedGame> played = this->challenge(challenge);
  return played && !(practice && practice->is_over()) ? std::move(played->game) : practice;
}

bool Store::knows_secret_of(const std::string& challenge) const {
  const std::optional<Game> own = own_game_on(challenge);
  return (own && own->is_over()) ||
         database_->text("SELECT 1 FROM challenges_made WHERE code = ? AND game IS NULL",
                         challenge);
}

std::vector<Store::KnownChallenge> Store::known_challenges() const {
  std::vector<KnownChallenge> known;
  database_->for_each_row(
      "SELECT known.code, min(date), max(made), (SELECT count(*) FROM results WHERE challenge = "
      "known.code)"
      " FROM (SELECT code, made AS date, 1 AS made FROM challenges_made"
      " UNION ALL SELECT challenge, started, 0 FROM games WHERE challenge IS NOT NULL) AS known"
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
    for (const ReceivedResult& result : results) keep_result(*database_, result);
  });
}

std::vector<Store::ReceivedResult> Store::results_of(const std::string& challenge) const {
  std::vector<ReceivedResult> results;
  database_->for_each_row(
      "SELECT code, label FROM results WHERE challenge = ? ORDER BY seq",
      [&](SQLite::Statement& row) {
        results.push_back({row.getColumn(0).getString(), challenge, row.getColumn(1).getString()});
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
