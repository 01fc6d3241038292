#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "core/game/daily.hpp"
#include "core/store/import.hpp"

namespace SQLite {
class Statement;
}

namespace bulls {

// The saved games. Any number of processes may use one file at once. Every failure is an `Error`
// of kind `system`, and leaves the file as it was.
class Store {
 public:
  enum class Access {
    // A file that does not exist is not created, and holds no games. One that does may still be
    // migrated, and have grades kept in it.
    read,
    write,
  };

  Store(const std::filesystem::path& folder, Access access);
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  // Stores `saved` durably and raises its revision. If another process changed the game first, or
  // began one on the same daily number or challenge, nothing is written, `saved` becomes that game
  // and the result is false.
  bool save(SavedGame& saved);

  // Throws unless exactly one game's id starts so.
  [[nodiscard]] SavedGame find(std::string_view id_prefix) const;
  // Also throws if the game is unfinished, so that its secret cannot get out.
  [[nodiscard]] Game find_finished(std::string_view id_prefix) const;
  // The one last played here, or else the latest imported.
  [[nodiscard]] std::optional<SavedGame> last_game(bool finished) const;
  // The last finished game with a guess in it that was not itself a retry, a drill or a puzzle.
  [[nodiscard]] std::optional<SavedGame> last_game_to_retry() const;
  [[nodiscard]] std::optional<SavedGame> daily(std::int64_t number) const;
  [[nodiscard]] std::optional<SavedGame> challenge(const std::string& code) const;
  [[nodiscard]] DailyGames dailies() const;

  enum class Order { oldest_first, newest_first };
  void for_each_game(Order order, std::optional<std::int64_t> limit,
                     const std::function<void(const Game&)>& visit) const;

  // Oldest first. Returns how many were damaged.
  std::size_t for_each_readable_game(const std::function<void(const Game&)>& visit) const;
  // Writes all that the store holds, but for the damaged games, whose number it returns.
  std::size_t back_up(const std::function<void(std::string_view)>& write) const;

  // If `read_games` throws, nothing of what it gave is kept.
  void import(const std::function<void(Import&)>& read_games);

  struct Rescue {
    std::unique_ptr<Store> store;
    bool is_damaged = false;  // Then `store` is a copy of what could be read.
    // The games that are missing from the copy. Nothing if there is no trace of any game.
    std::optional<std::size_t> lost = 0;
  };
  // For reading, after a check of the whole file.
  static Rescue rescue(const std::filesystem::path& folder);

  struct Repair {
    std::size_t games = 0;
    std::optional<std::size_t> lost = 0;
    std::optional<std::filesystem::path> moved_to;  // Nothing if the file was sound.
  };
  // Moves a damaged file aside, and builds a new one from all that can be read.
  static Repair repair(const std::filesystem::path& folder);

  // `game` is the id of the practice game whose secret they have, if any.
  void note_challenges_made(std::span<const std::string> codes, Instant when,
                            const std::string& game = {});
  // The finished practice game that a challenge was made from, or else the game played on it.
  [[nodiscard]] std::optional<Game> own_game_on(const std::string& challenge) const;
  [[nodiscard]] bool knows_secret_of(const std::string& challenge) const;

  struct KnownChallenge {
    std::string code;
    std::optional<Instant> date;  // The first release kept none for a challenge made.
    bool made;
    std::size_t results;
  };
  // Those made or played here, newest first.
  [[nodiscard]] std::vector<KnownChallenge> known_challenges() const;

  struct ReceivedResult {
    std::string code;
    std::string challenge;
    std::string label;  // The text that came with it.
  };
  // A code is kept once, with the first label that is not empty.
  void keep_results(std::span<const ReceivedResult> results);
  // In the order in which they came.
  [[nodiscard]] std::vector<ReceivedResult> results_of(const std::string& challenge) const;
  // Those with a result received or a game finished here.
  [[nodiscard]] std::vector<std::string> challenges_with_results() const;

  // A cache of grades, by game. Those of another version of the program are passed over.
  using Grades = std::vector<std::pair<std::string, std::string>>;
  [[nodiscard]] Grades grades() const;
  void keep_grades(const Grades& grades);

  [[nodiscard]] Level preferred_level() const;
  void prefer_level(Level level);
  // Empty if none was given.
  [[nodiscard]] std::string player_name() const { return setting("name"); }
  void remember_player_name(const std::string& name) { set("name", name); }

 private:
  explicit Store(std::unique_ptr<Database> database);
  static std::filesystem::path file_in(const std::filesystem::path& folder) {
    return folder / "bulls.db";
  }
  static Rescue salvage(const std::filesystem::path& folder);
  void for_each_game_row(const std::string& order,
                         const std::function<void(SQLite::Statement&)>& read,
                         const std::function<void()>& after_batch) const;
  [[nodiscard]] std::string setting(const std::string& name) const;
  void set(const std::string& name, const std::string& value);
  template <typename... Values>
  std::vector<SavedGame> select(std::string_view clauses, const Values&... values) const;
  [[nodiscard]] std::optional<SavedGame> rival_of(const SavedGame& saved) const;

  std::unique_ptr<Database> database_;
};

}  // namespace bulls
