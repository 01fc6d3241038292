#pragma once

#include <deque>
#include <functional>
#include <variant>

#include "cmd/live/layout.hpp"
#include "cmd/live/line_editor.hpp"
#include "core/support/deadline.hpp"

namespace bulls::live {

struct Leave {};
// A line that was entered, a place of the notebook to cycle, or the end of the input.
using Request = std::variant<std::string, NotebookPlace, Leave>;

// Draws a board, and turns keys and clicks into requests. It knows nothing of whose game it is.
class LiveBoard {
 public:
  // What is wrong with a line that is not yet entered, if anything.
  using Checker = std::function<std::optional<std::string>(std::string_view)>;

  LiveBoard(const ui::Console& console, Screen& screen) : console_(console), screen_(screen) {}

  Request next(const Content& content, const Checker& check = nullptr);

  // Runs `work` on another thread, so `content` must not be what it changes. The player may type
  // on, and Escape or Ctrl-C calls it off.
  void wait_for(const std::function<void(Deadline)>& work, Content content);

  // Shows `text`, which is made for a width, until the player has read it.
  void show_page(const std::function<ui::Lines(std::size_t width)>& text);

  void enter_notebook() { selected_ = NotebookPlace{}; }

 private:
  void draw(const Content& content, bool is_busy);
  [[nodiscard]] std::vector<std::string> key_help(const Content& content, bool is_busy) const;
  void handle(const Input& input, const Content& content);
  bool handle_in_notebook(const Input& input, const Rules& rules);
  void click(Point at, const Content& content);
  void scroll(Key key, std::size_t turns);

  const ui::Console& console_;
  Screen& screen_;
  LineEditor editor_;
  std::optional<NotebookPlace> selected_;
  std::size_t turns_below_ = 0;
  Layout layout_;
  std::deque<Request> requests_;
};

}  // namespace bulls::live
