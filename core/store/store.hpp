#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>

#include "core/game/challenge.hpp"
#include "core/game/daily.hpp"
#include "core/game/saved_game.hpp"
#include "core/rules/word_list.hpp"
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

  // It has the games and settings of one `player`. That of the default player is the empty name.
  // The word lists of the games that it reads go into `lists`.
  Store(const std::filesystem::path& folder, Access access, WordLists& lists,
        const PersonName& player = {});
  ~Store();
  Store(Store&& other) noexcept;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  // The version that the file had, if opening it brought it up to date. A new file had 0.
  [[nodiscard]] std::optional<std::size_t> migrated_from() const;

  // Stores `saved` durably and raises its revision. If another process changed the game first, or
  // began one on the same daily, or challenge and name, nothing is written, `saved` becomes
  // that game and the result is false.
  bool save(SavedGame& saved);

  // Throws unless exactly one game's id starts so.
  [[nodiscard]] SavedGame find(std::string_view id_prefix) const;
  // Also throws if the game is unfinished, so that its secret cannot get out.
  [[nodiscard]] Game find_finished(std::string_view id_prefix) const;
  // The one last played here, or else the latest imported.
  [[nodiscard]] std::optional<SavedGame> last_game(bool finished) const;
  // The last finished game with a guess in it that was not itself a retry, a drill or a puzzle.
  [[nodiscard]] std::optional<SavedGame> last_game_to_retry() const;
  [[nodiscard]] std::optional<SavedGame> daily(Daily daily) const;
  // One game for each name that played it here, in the order in which they began.
  [[nodiscard]] std::vector<SavedGame> games_on(const std::string& challenge) const;
  [[nodiscard]] std::optional<SavedGame> game_on(const std::string& challenge,
                                                 const PersonName& name) const;
  [[nodiscard]] DailyGames dailies(DailyKind kind) const;
  [[nodiscard]] std::vector<Game> finished_duels() const;
  // The secrets of this player's word games, oldest first, without those of exercises.
  [[nodiscard]] std::vector<std::string> words_dealt() const;

  enum class Order { oldest_first, newest_first };
  // An outline has no notes, and a stand-in for any word list.
  enum class Detail { whole, outline };
  void for_each_game(Order order, std::optional<std::int64_t> limit,
                     const std::function<void(const Game&)>& visit,
                     Detail detail = Detail::whole) const;

  // Gives `write` a full export, piece by piece. With `write_game_file`, that gets this player's
  // finished games, oldest first, and the export holds only what their game files cannot say.
  void back_up(const std::function<void(std::string_view)>& write,
               const std::function<void(const Game&)>& write_game_file = nullptr) const;

  // If `read_games` throws, nothing of what it gave is kept.
  void import(const std::function<void(Import&)>& read_games);

  struct Rescue {
    std::unique_ptr<Store> store;
    bool is_damaged = false;  // Then `store` is a copy of what could be read.
    std::size_t games = 0;
    // The games that are missing from the copy. Nothing if their number is unknown.
    std::optional<std::size_t> lost = 0;
    std::set<std::string> missing_lists = {};  // The damaged lists for want of which some are lost.
    std::optional<std::filesystem::path> moved_to = std::nullopt;  // The damaged file, by a repair.
  };
  // A repair moves a damaged file aside, and puts the copy in its place.
  enum class Remedy { read_only, repair };
  // For reading, after a check of the whole file. `find_list` is asked for each word list that
  // is damaged, and must not open the saved games.
  static Rescue rescue(const std::filesystem::path& folder, Remedy remedy, WordLists& lists,
                       const ListResolver& find_list, const PersonName& player = {});

  struct ReceivedResult {
    std::string code;
    std::string challenge;
    std::string label;  // The text that came with it.
    // How many games on that challenge had been finished here when it came, if that is known.
    std::optional<std::int64_t> games_before = std::nullopt;
  };
  // Removes some games, by their whole ids, and results. All or none are removed.
  void remove(std::span<const std::string> game_ids, std::span<const ReceivedResult> results);

  // Of a saved game or a challenge.
  [[nodiscard]] std::optional<Rules> word_list(const ListName& name) const;
  // Does nothing for rules without one.
  void keep_word_list(const Rules& rules);

  struct SecretSource {
    bool is_typed = false;
    std::string game = {};  // The id of the practice game that had the secret, if one did.
  };
  void note_challenges_made(std::span<const std::string> codes, Instant when,
                            const SecretSource& source);
  void give_title(std::span<const std::string> codes, Instant when, const std::string& text);
  [[nodiscard]] ChallengeTitle title_of(const std::string& challenge) const;

  struct OwnGame {
    Game game;
    bool knew_secret = false;
  };
  // The practice game that a challenge was made from, and then the games played on it here.
  [[nodiscard]] std::vector<OwnGame> own_games_on(const std::string& challenge) const;
  // Those that every player of this computer has finished, in the order in which they ended.
  [[nodiscard]] std::vector<OwnGame> finished_games_on(const std::string& challenge) const;
  // Whether this player has finished it, or typed its secret.
  [[nodiscard]] bool knows_secret_of(const std::string& challenge) const;
  // Whether this player made it at random, or with a release that did not record how.
  [[nodiscard]] bool has_drawn(const std::string& challenge) const;

  struct KnownChallenge {
    std::string code;
    std::optional<Instant> date;  // The first release kept none for a challenge made.
    bool made;
    std::size_t results;
  };
  // Those made or played here, newest first.
  [[nodiscard]] std::vector<KnownChallenge> known_challenges() const;

  // A code is kept once for each label.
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
  [[nodiscard]] bool prefers_high_contrast() const { return setting("contrast") == "high"; }
  void prefer_high_contrast(bool is_high) { set("contrast", is_high ? "high" : "usual"); }
  // The guided game itself is not saved.
  [[nodiscard]] bool has_had_guided_game() const { return setting("guided") == "done"; }
  void note_guided_game() { set("guided", "done"); }
  // Every player who has anything stored, but the default one.
  [[nodiscard]] People people() const;
  // The spelling under which this player's games are stored.
  [[nodiscard]] const std::string& player() const;
  // For a result code: the player's own, or else the one last given. Empty if there is none.
  [[nodiscard]] PersonName player_name() const;
  void remember_player_name(const PersonName& name) { set("name", name.text()); }

  struct Player {
    std::string name;  // Empty for the default player, who is first.
    std::size_t games;
    DailyGames dailies;  // Of the default kind.
  };
  [[nodiscard]] std::vector<Player> players() const;

 private:
  Store(std::unique_ptr<Database> database, WordLists& lists);
  static Rescue salvage(const std::filesystem::path& file, WordLists& lists,
                        const ListResolver& find_list);
  // Reads all that is stored. Nothing if any of it is damaged.
  static std::optional<Rescue> if_sound(const std::filesystem::path& folder, WordLists& lists,
                                        const PersonName& player);
  void select_player(const PersonName& name);
  void as_each_of(std::span<const std::string> names,
                  const std::function<void(const std::string&)>& work) const;
  void for_each_game_row(std::string_view source, const std::string& order,
                         const std::function<void(SQLite::Statement&)>& read,
                         const std::function<void()>& after_batch) const;
  [[nodiscard]] std::string setting(const std::string& name) const;
  void set(const std::string& name, const std::string& value);
  void write_setting(const std::string& name, const std::string& value);  // Within a transaction.
  template <typename... Values>
  std::vector<SavedGame> select(std::string_view clauses, const Values&... values) const;
  [[nodiscard]] std::vector<SavedGame> games_on(Daily daily) const;
  [[nodiscard]] std::optional<SavedGame> conflicting_game(const SavedGame& saved) const;

  std::unique_ptr<Database> database_;
  WordLists& lists_;
};

// Stores a result code that was received, under the label that names its player. The same code
// under another label is another player's, but with no label it is only a copy.
void keep_result(Database& database, const Store::ReceivedResult& result);

}  // namespace bulls
