#pragma once

#include "cmd/board/scene.hpp"
#include "cmd/screen/dialogs.hpp"
#include "core/rules/guess_counts.hpp"

namespace bulls::live {

// A finished game, in which the board has become the analysis.
struct EndingScene {
  BoardScene board;
  Note summary;
  // A chart to show under the summary, such as that of the daily games.
  GuessCounts wins = {};
  std::size_t first_selected = 0;  // A turn of the first side, from 0.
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

NextStep show_ending(Screen& screen, const EndingScene& scene);

}  // namespace bulls::live
