#pragma once

#include "cmd/board/ending_screen.hpp"
#include "cmd/cli/options.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/store/store.hpp"

namespace bulls {

// What every command that plays a game can be told.
struct SessionOptions {
  std::optional<Level> level;
  std::optional<StatedPolicy> hard_policy;
  Spelling spelling;
  Resources resources;
  std::vector<std::string> mark_keys;
  double seconds_for_help = 2;
  bool states_limit_or_answers = false;
  bool is_tutorial = false;
  bool coaches = false;
  bool offers_retry = false;
  bool is_from_menu = false;
  bool only_prints_ending = false;  // For a game that is over already.
  bool keeps_result_code = false;   // It will be given later, with others.
};

SessionOptions stated_session_options(cli::Arguments& arguments);

// Joins a game's controller to the store, the clock, and the view that suits the console.
class Session {
 public:
  // Without a `store`, nothing is saved.
  Session(ui::Console& console, ui::Prompt& prompt, const SessionOptions& options, Store* store)
      : console_(console), prompt_(prompt), options_(options), store_(store) {}

  // Gives a new game its id and start, and the level last chosen if a person is playing.
  [[nodiscard]] SavedGame begin(Game game, Instant start) const;

  // Plays until the game or the input ends, and returns how it then stands. A game that is already
  // over is only shown.
  // `what_enter_does` is offered at the end of a game on the board.
  Game play(SavedGame saved, ui::Text notice = {}, std::string what_enter_does = {});
  // What the player chose at the end of that game, if the board has asked.
  [[nodiscard]] std::optional<live::NextStep> next_step() const { return next_step_; }
  // Of the game just played by a person. Only a daily keeps its analysis, for the share text.
  [[nodiscard]] std::optional<std::size_t> turn_to_retry() const { return turn_to_retry_; }
  [[nodiscard]] const std::optional<Analysis>& analysis() const { return analysis_; }

 private:
  ui::Console& console_;
  ui::Prompt& prompt_;
  const SessionOptions& options_;
  Store* store_;
  std::optional<std::size_t> turn_to_retry_;
  std::optional<Analysis> analysis_;
  std::optional<live::NextStep> next_step_;
};

// Throws if someone else has played the challenge of `game` here under that name.
void require_free_name(const Store& store, const Game& game, const PersonName& name);

Outcome outcome_for(const Game& game);

}  // namespace bulls
