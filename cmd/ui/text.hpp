#pragma once

// Arranging text in columns. Text may hold colour sequences, which take no room.

#include <string>
#include <string_view>
#include <vector>

namespace bulls::ui {

using Lines = std::vector<std::string>;
using Rows = std::vector<std::vector<std::string>>;

std::size_t display_width(std::string_view text);
std::size_t display_width(const Lines& lines);

// With a line feed between every two.
std::string one_text(const Lines& lines);
void append(Lines& lines, const Lines& more);

std::string repeated(std::string_view piece, std::size_t count);
std::string padded(std::string text, std::size_t width);

Lines wrapped(std::string_view text, std::size_t width);
// As many of `items` on each line as fit, never breaking one.
Lines flowed(const std::vector<std::string>& items, std::size_t width,
             std::string_view gap = "   ");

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
