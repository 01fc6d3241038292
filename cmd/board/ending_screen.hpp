#pragma once

#include <functional>
#include <map>

#include "cmd/board/scene.hpp"
#include "cmd/ui/dialogs.hpp"
#include "core/rules/guess_counts.hpp"

namespace bulls::live {

// A finished game, in which the board has become the analysis.
struct EndingScene {
  BoardScene board;
  Note outcome = {};  // The note on a turn takes its place, once the player selects one.
  Note summary = {};  // It is always there.
  // A chart to show under the summary, such as that of the daily games.
  GuessCounts wins = {};
  // These are turns of the first side, from 1.
  std::optional<std::size_t> first_selected = std::nullopt;
  std::optional<std::size_t> costliest_turn = std::nullopt;
  // A few sentences about a turn, from 1, and all that there is to say. Null if there is nothing.
  std::function<Note(std::size_t side, std::size_t turn)> note_on = nullptr;
  std::function<ui::Lines(std::size_t side, std::size_t turn, std::size_t width)> page_on = nullptr;
  std::function<std::string()> share = nullptr;  // It returns what to tell the player.
  bool offers_retry = false;
  std::string what_enter_does = {};  // Empty if it only leaves.
};

// What a player wants after a game.
struct NextStep {
  enum class Kind { leave, go_on, retry };
  Kind kind = Kind::leave;
  std::size_t turn = 0;  // To retry, from 1.
};

class EndingScreen {
 public:
  explicit EndingScreen(EndingScene scene);

  // Lets the player look through the turns until they choose what comes next. Keys that were typed
  // before it is shown do nothing.
  NextStep run(Screen& screen);
  void draw(Canvas& canvas);
  // From 1. The outcome is shown before the first turn and after the last.
  void select(int turn);

 private:
  // The selected turn, or else the costliest.
  [[nodiscard]] std::size_t turn() const;
  [[nodiscard]] int turn_count() const {
    return static_cast<int>(scene_.board.sides.at(scene_.board.active_side).turns.size());
  }
  [[nodiscard]] bool may_retry() const {
    return scene_.offers_retry && scene_.board.active_side == 0 && turn_count() > 0;
  }

  void handle(Screen& screen, const Input& input);
  const Note& note();
  void draw_text(Canvas& canvas, const Rect& rect, const Note& note);
  [[nodiscard]] std::vector<KeyHelp> key_help(const Theme& theme) const;

  EndingScene scene_;
  Handling handling_;
  // A note takes a search to make, so each is kept, by its side and turn.
  std::map<std::pair<std::size_t, std::size_t>, Note> notes_;
  std::optional<Note> notice_;  // It takes the place of that note until the next key.
  Note cut_text_;               // All that was too long for its panel, as it was last drawn.
};

}  // namespace bulls::live
