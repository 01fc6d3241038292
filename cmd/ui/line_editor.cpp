#include "cmd/ui/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

}  // namespace

void LineEditor::apply(const KeyPress& input) {
  switch (input.key) {
    case Key::text:
    case Key::pasted_text:
      if (text_.size() >= max_line_bytes) return;
      text_.insert(cursor_, input.text);
      cursor_ += input.text.size();
      return;
    case Key::left:
    case Key::word_left:
      cursor_ = before(input.key == Key::word_left);
      return;
    case Key::right:
    case Key::word_right:
      cursor_ = after(input.key == Key::word_right);
      return;
    case Key::home:
      cursor_ = 0;
      return;
    case Key::end:
      cursor_ = text_.size();
      return;
    case Key::backspace:
    case Key::erase_word:
      return erase(before(input.key == Key::erase_word), cursor_);
    case Key::erase_next:
    case Key::end_of_input:
      return erase(cursor_, after(false));
    case Key::erase_to_start:
      return erase(0, cursor_);
    case Key::erase_to_end:
      return erase(cursor_, text_.size());
    case Key::escape:
      return erase(0, text_.size());
    case Key::up:
      return recall(std::max<std::size_t>(place_, 1) - 1);
    case Key::down:
      return recall(std::min(place_ + 1, history_.size() - 1));
    default:
      return;
  }
}

std::string LineEditor::take() {
  history_.back() = text_;
  if (!trim(text_).empty()) history_.emplace_back();
  place_ = history_.size() - 1;
  cursor_ = 0;
  return std::exchange(text_, {});
}

std::size_t LineEditor::before(bool whole_word) const {
  std::size_t at = cursor_;
  while (whole_word && at > 0 && text_[at - 1] == ' ') --at;
  if (at > 0) --at;
  while (at > 0 && (continues_character(text_[at]) || (whole_word && text_[at - 1] != ' '))) --at;
  return at;
}

std::size_t LineEditor::after(bool whole_word) const {
  std::size_t at = cursor_;
  while (whole_word && at < text_.size() && text_[at] == ' ') ++at;
  if (at < text_.size()) ++at;
  while (at < text_.size() && (continues_character(text_[at]) || (whole_word && text_[at] != ' ')))
    ++at;
  return at;
}

void LineEditor::erase(std::size_t first, std::size_t end) {
  text_.erase(first, end - first);
  cursor_ = first;
}

void LineEditor::recall(std::size_t place) {
  if (place_ + 1 == history_.size()) history_.back() = text_;
  place_ = place;
  text_ = history_[place];
  cursor_ = text_.size();
}

}  // namespace bulls::live
