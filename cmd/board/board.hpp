#pragma once

#include <deque>
#include <variant>

#include "cmd/board/scene.hpp"
#include "cmd/screen/dialogs.hpp"
#include "core/play/typing.hpp"

namespace bulls::live {

// What a player asks of the game behind a board.
namespace request {
struct Play {
  Code code;
};
struct Answer {
  std::vector<KeyPeg> pegs;
};
struct Line {
  std::string text;
};  // With its colon, if it began with one.
struct CycleNote {
  NotebookPlace place;
};
struct Help {};
struct SwitchLevel {};
struct GoOn {};  // Enter, where there is no row to play.
struct Leave {};
}  // namespace request

using Request = std::variant<request::Play, request::Answer, request::Line, request::CycleNote,
                             request::Help, request::SwitchLevel, request::GoOn, request::Leave>;

// Draws a scene, and turns keys and clicks into requests.
class Board {
 public:
  // What is already wrong with the row, if anything. It is called with the symbols so far.
  using RowCheck = std::function<std::optional<Message>(std::span<const std::optional<Symbol>>)>;

  Board(Screen& screen, Notation notation, std::vector<TypedCommand> commands,
        MarkKeys mark_keys = {});

  Request next(const BoardScene& scene, const RowCheck& check = nullptr);
  // Runs `work` on another thread. The player may type on, and Esc or Ctrl-C cancels it.
  void wait_for(const std::function<void(Deadline)>& work, BoardScene scene);

  // After a row was played. The next answer appears peg by peg.
  void start_next_row();
  // Puts back a row that the game did not take.
  void restore_row(Code code);
  // Before someone else takes the keyboard.
  void forget_lines() { editor_.forget_history(); }
  void enter_notebook() { handling_.selected_note = NotebookPlace{}; }
  // For a dialog to draw itself over.
  [[nodiscard]] Backdrop backdrop(const BoardScene& scene) {
    return [this, &scene](Canvas& canvas) { draw(canvas, scene, scene.note, false); };
  }

 private:
  using Clock = std::chrono::steady_clock;

  void draw(Canvas& canvas, const BoardScene& scene, const Note& usual_note, bool is_busy);
  [[nodiscard]] std::vector<KeyHelp> key_help(const BoardScene& scene) const;
  void handle(const Input& input, const BoardScene& scene);
  void handle_in_line(const Input& input, const BoardScene& scene);
  bool handle_in_notebook(const Input& input);
  void handle_click(const Input& input, const BoardScene& scene);
  void paste_secret(std::string_view text);
  void handle_character(const Input& input, const BoardScene& scene);
  void handle_in_row(const Input& input, const BoardScene& scene);
  void complete_command();
  void cycle_hole(int position, int step, const BoardScene& scene);
  void copy_earlier_row(const BoardScene& scene);
  void play_row(const BoardScene& scene);
  void clear_row();
  void ask(Request request) { requests_.push_back(std::move(request)); }
  [[nodiscard]] bool takes_holes(const BoardScene& scene) const {
    return scene.input == RowInput::guess && notation_.allows_holes();
  }
  [[nodiscard]] int length() const { return static_cast<int>(handling_.row.size()); }

  Screen& screen_;
  Notation notation_;
  std::vector<TypedCommand> commands_;
  MarkKeys mark_keys_;
  Handling handling_;
  LineEditor editor_;
  bool is_line_open_ = false;
  bool is_note_cut_ = false;
  std::size_t rows_copied_ = 0;       // In a row, so that each copy reaches one row further back.
  std::optional<Message> complaint_;  // About the last key.
  Clock::time_point answered_;
  std::deque<Request> requests_;
};

}  // namespace bulls::live
