#pragma once

// Styled text, and ways to arrange it in lines and columns. Its looks become escape codes only when
// the console writes it.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cmd/ui/theme.hpp"

namespace bulls::ui {

struct Span {
  std::string text;
  Look look;
};

// A run of spans. None is empty, and neighbours differ in look.
class Text {
 public:
  Text() = default;
  // These convert implicitly, so that a plain string serves wherever a text does.
  Text(std::string text, const Look& look = {});
  Text(std::string_view text, const Look& look = {}) : Text(std::string(text), look) {}
  Text(const char* text, const Look& look = {}) : Text(std::string(text), look) {}

  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  [[nodiscard]] bool empty() const { return spans_.empty(); }
  [[nodiscard]] std::string plain() const;
  // The part between two offsets into `plain()`.
  [[nodiscard]] Text slice(std::size_t first, std::size_t end) const;

  Text& operator+=(const Text& more);
  friend Text operator+(Text text, const Text& more) { return std::move(text += more); }

 private:
  std::vector<Span> spans_;
};

using Lines = std::vector<Text>;
using Rows = std::vector<std::vector<Text>>;

// Gives `look` to the spans that have none, so that pegs within a sentence keep their colours.
Text styled(const Look& look, const Text& text);
Text bold(const Text& text);
Text dim(const Text& text);

// Puts `arguments` in place of each `{}` or `{N}` of a phrase.
Text filled(std::string_view phrase, std::span<const Text> arguments);

// The columns that a text takes on a terminal, or that the widest of some lines does.
std::size_t display_width(const Text& text);
std::size_t display_width(const Lines& lines);
int width_of(std::string_view text);

Text join(const std::vector<Text>& pieces, std::string_view separator);
void append(Lines& lines, const Lines& more);

std::string repeated(std::string_view piece, std::size_t count);
Text padded(const Text& text, std::size_t width);
Text without_trailing_blanks(const Text& text);
// A text that is wider than `width` is cut, and ends in an ellipsis.
Text shortened(const Text& text, std::size_t width, const Theme& theme);
// A bar that is full at 1.
Text bar(const Theme& theme, double fraction, std::size_t width);

Lines wrapped(const Text& text, std::size_t width);
// The same for a text with line feeds between its paragraphs.
Lines wrapped_paragraphs(const Text& text, std::size_t width);
// As many of `items` on each line as fit, never breaking one.
Lines flowed(const std::vector<Text>& items, std::size_t width, std::string_view gap = "   ");

// `alignment` has an 'l' or an 'r' for each column.
Lines aligned(const Rows& rows, std::string_view alignment);
// The same within `width`. The columns move closer, and those that still do not fit go to a table
// below, which repeats the first.
Lines fitted(const Rows& rows, std::string_view alignment, std::size_t width);

// Side by side if there is room, else one above the other.
Lines beside(Lines left, const Lines& right, std::size_t width);

struct Term {
  std::string name;
  std::string meaning;
};
Lines term_list(const std::vector<Term>& terms, std::size_t width);

}  // namespace bulls::ui
