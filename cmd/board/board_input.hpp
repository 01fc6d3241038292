#pragma once

#include <deque>
#include <functional>
#include <variant>

#include "cmd/board/scene.hpp"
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
  std::string text;  // With its colon, if it began with one.
};
struct CycleNote {
  NotebookPlace place;
};
struct Help {};
struct SwitchLevel {};
struct SwitchContrast {};
struct GoOn {};  // Enter, where there is no row to play.
struct Leave {};
}  // namespace request

using Request =
    std::variant<request::Play, request::Answer, request::Line, request::CycleNote, request::Help,
                 request::SwitchLevel, request::SwitchContrast, request::GoOn, request::Leave>;

// Turns keys and clicks into changes of the row, the line and the cursor, and into requests.
class BoardInput {
 public:
  // `show_in_full` is called when the player asks for the rest of a note that was cut off.
  BoardInput(Notation notation, std::vector<TypedCommand> commands, MarkKeys mark_keys,
             std::function<void(const Note&)> show_in_full);

  void handle(const Input& input, const BoardScene& scene);
  // The oldest request that has not been taken yet. A player may type ahead of the game.
  std::optional<Request> take_request();
  // What was wrong with the last key, if anything.
  [[nodiscard]] const std::optional<Message>& complaint() const { return complaint_; }
  // Puts back a row that the game did not take.
  void restore_row(Code code);

  [[nodiscard]] Handling& handling() { return handling_; }

 private:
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
    return scene.input == RowInput::guess && notation_.rules().allows_holes();
  }
  [[nodiscard]] int length() const { return static_cast<int>(handling_.row.size()); }

  Notation notation_;
  std::vector<TypedCommand> commands_;
  MarkKeys mark_keys_;
  std::function<void(const Note&)> show_in_full_;
  Handling handling_;
  std::size_t rows_copied_ = 0;  // Without a break, so that each copy reaches one row further back.
  std::optional<Message> complaint_;
  std::deque<Request> requests_;
};

}  // namespace bulls::live
