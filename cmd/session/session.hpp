#pragma once

#include "cmd/session/view.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/store/store.hpp"

namespace bulls {

class Solver;

// What every command that plays a game can be told.
struct SessionOptions {
  explicit SessionOptions(cli::Arguments& arguments)
      : level(stated_level(arguments)),
        spelling(stated_spelling(arguments)),
        resources(stated_resources(arguments)) {}

  std::optional<Level> level;
  Spelling spelling;
  Resources resources;
};

// The prompt loop behind play, daily, archive and challenge.
class Session {
 public:
  // Without a `store`, nothing is saved.
  Session(ui::Console& console, const SessionOptions& options, ui::Prompt& prompt, Store* store,
          SavedGame saved);
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Plays until the game or the input ends. A game that is already over is only shown.
  Outcome run();

  [[nodiscard]] const Game& game() const { return saved_.game; }

 private:
  void apply_stated_level();
  void converse();
  bool handle(std::string_view line);
  bool handle_command(std::string_view name, std::string_view rest);
  void guess(Code code);
  void choose_level(Level level);
  void hint();
  void mark(std::string_view symbols);
  void mark_cell(std::string_view text);
  void commit(Game changed);
  [[nodiscard]] std::string how_to_resume() const;

  const Secrets& possible();
  Scene scene();
  Scene counted_scene();

  ui::Console& console_;
  const SessionOptions& options_;
  ui::Prompt& prompt_;
  Store* store_;
  SavedGame saved_;
  Notation notation_;
  std::vector<std::string> mark_keys_;
  std::unique_ptr<View> view_;
  std::unique_ptr<Solver> solver_;
  // Brought up to date only when asked for. `left_` has an entry more than the turns counted.
  Secrets possible_;
  std::vector<std::uint64_t> left_;
};

// Gives a new game its id and start, and the level last chosen if a person is playing.
SavedGame begin_game(const ui::Console& console, const Store* store, Game game, Instant start);

}  // namespace bulls
