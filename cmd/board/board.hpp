#pragma once

#include "cmd/board/board_input.hpp"
#include "cmd/ui/dialogs.hpp"

namespace bulls::live {

// A key that bounces, or a hasty second press, comes within this time of the first.
inline constexpr std::chrono::milliseconds time_for_a_second_press{500};

// Draws the whole board. While the game `is_busy`, the last line offers only to cancel. Returns
// whether the note was too long for its panel.
bool draw_board(Canvas& canvas, BoardScene scene, const Handling& handling, bool is_busy = false);

// Keeps a scene on the screen until the player asks for something.
class Board {
 public:
  // What is already wrong with the row, if anything. It is called with the symbols so far.
  using RowCheck = std::function<std::optional<Message>(std::span<const std::optional<Symbol>>)>;

  Board(Screen& screen, Notation notation, std::vector<TypedCommand> commands,
        MarkKeys mark_keys = {});

  Request next(const BoardScene& scene, const RowCheck& check = nullptr);
  // Runs `work` on another thread. The player may type on, and Esc or Ctrl-C cancels it.
  void wait_for(const std::function<void(Deadline)>& work, BoardScene scene);
  // Shows the last answer of a game, and does the `work` that its ending needs. It takes long
  // enough for a key that was pressed twice to arrive, and heeds no key.
  void finish(BoardScene scene, const std::function<void()>& work);

  // Call this after a row was played, so that its answer appears peg by peg.
  void start_next_row();
  void restore_row(Code code) { input_.restore_row(code); }
  // Call this before someone else takes the keyboard.
  void forget_lines() { input_.handling().line.forget_history(); }
  void enter_notebook() { input_.handling().selected_note = NotebookPlace{}; }
  // For a dialog to draw itself over.
  [[nodiscard]] Backdrop backdrop(const BoardScene& scene) {
    return [this, &scene](Canvas& canvas) { draw_board(canvas, scene, input_.handling()); };
  }

 private:
  using Clock = std::chrono::steady_clock;

  // Returns whether some pegs of the last answer are still to appear.
  bool reveal_pegs();
  Input show(const BoardScene& scene, bool is_busy, std::chrono::milliseconds patience);

  Screen& screen_;
  BoardInput input_;
  Clock::time_point answered_;
};

}  // namespace bulls::live
