#pragma once

#include <string>
#include <vector>
#include "cmd/system/keyboard.hpp"

namespace bulls::live {

// The line being typed on a live board, with its history. libedit cannot share a screen with
// curses.
class LineEditor {
 public:
  void apply(const KeyPress& input);
  void clear() { erase(0, text_.size()); }
  // Ends the line, and adds it to the history.
  std::string take();
  void forget_history() {
    history_ = {""};
    place_ = 0;
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t cursor() const { return cursor_; }  // In bytes.

 private:
  [[nodiscard]] std::size_t before(bool whole_word) const;
  [[nodiscard]] std::size_t after(bool whole_word) const;
  void erase(std::size_t first, std::size_t end);
  void recall(std::size_t place);

  std::string text_;
  std::size_t cursor_ = 0;
  std::vector<std::string> history_{""};  // The last is the line that was being typed.
  std::size_t place_ = 0;
};

}  // namespace bulls::live
