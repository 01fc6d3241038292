#include "cmd/ui/text.hpp"

#include <algorithm>
#include <utility>

#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

Lines fill(const std::vector<std::string_view>& pieces, std::string_view gap, std::size_t width) {
  Lines lines(1);
  for (const std::string_view piece : pieces) {
    if (!lines.back().empty() &&
        display_width(lines.back()) + gap.size() + display_width(piece) > width)
      lines.emplace_back();
    lines.back().append(lines.back().empty() ? "" : gap).append(piece);
  }
  return lines;
}

// The words of `text`. A blank that is painted, as in a peg, does not end one.
std::vector<std::string_view> unbroken_words(std::string_view text) {
  std::vector<std::string_view> found;
  bool in_peg = false;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (text.substr(i).starts_with("\x1b["))
      in_peg = text.substr(i, text.find('m', i) - i).find("48;") != std::string_view::npos;
    if (i < text.size() && (text[i] != ' ' || in_peg)) continue;
    if (i > start) found.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return found;
}

std::string without_trailing_blanks(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

constexpr std::size_t usual_gap = 2;

std::vector<std::size_t> column_widths(const Rows& rows, std::size_t columns) {
  std::vector<std::size_t> widths(columns);
  for (const auto& row : rows) {
    for (std::size_t c = 0; c < row.size(); ++c)
      widths[c] = std::max(widths[c], display_width(row[c]));
  }
  return widths;
}

std::size_t table_width(const std::vector<std::size_t>& widths, std::size_t gap) {
  std::size_t total = 0;
  for (const std::size_t width : widths) total += width == 0 ? 0 : gap + width;
  return total;
}

// A column of no width is left out.
Lines in_columns(const Rows& rows, std::string_view alignment,
                 const std::vector<std::size_t>& widths, std::size_t gap) {
  Lines lines;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t c = 0; c < row.size(); ++c) {
      if (widths[c] == 0) continue;
      const std::string room(widths[c] - display_width(row[c]), ' ');
      line.append(gap, ' ').append(alignment[c] == 'r' ? room + row[c] : row[c] + room);
    }
    lines.push_back(without_trailing_blanks(std::move(line)));
  }
  return lines;
}

}  // namespace

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {
      text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
    } else {
      width += columns_of(take_character(text).value_or(U'?'));
    }
  }
  return width;
}

std::size_t display_width(const Lines& lines) {
  std::size_t widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, display_width(line));
  return widest;
}

std::string one_text(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) (text += &line == lines.data() ? "" : "\n") += line;
  return text;
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

std::string padded(std::string text, std::size_t width) {
  text.append(width - std::min(width, display_width(text)), ' ');
  return text;
}

Lines wrapped(std::string_view text, std::size_t width) {
  // A command in quotes is there to be copied, so it stays on one line.
  std::vector<std::string_view> pieces;
  bool in_command = false;
  for (const std::string_view word : unbroken_words(text)) {
    if (in_command && display_width(std::string_view(pieces.back().begin(), word.end())) <= width) {
      pieces.back() = {pieces.back().begin(), word.end()};
    } else {
      pieces.push_back(word);
    }
    in_command = word == "'bulls" || (in_command && word.find('\'') == std::string_view::npos);
  }
  return fill(pieces, " ", width);
}

Lines flowed(const std::vector<std::string>& items, std::size_t width, std::string_view gap) {
  return fill({items.begin(), items.end()}, gap, width);
}

Lines aligned(const Rows& rows, std::string_view alignment) {
  return in_columns(rows, alignment, column_widths(rows, alignment.size()), usual_gap);
}

Lines fitted(const Rows& rows, std::string_view alignment, std::size_t width) {
  const std::vector<std::size_t> widths = column_widths(rows, alignment.size());
  for (const std::size_t gap : {usual_gap, std::size_t{1}}) {
    if (table_width(widths, gap) <= width) return in_columns(rows, alignment, widths, gap);
  }
  Lines lines;
  for (std::size_t next = 1; next < widths.size();) {
    std::vector<std::size_t> some(widths.size());
    some[0] = widths[0];
    do {
      some[next] = widths[next];
    } while (++next < widths.size() &&
             (widths[next] == 0 || table_width(some, 1) + 1 + widths[next] <= width));
    if (!lines.empty()) lines.emplace_back();
    Lines part = in_columns(rows, alignment, some, 1);
    std::erase(part, "");
    append(lines, part);
  }
  return lines.empty() ? aligned(rows, alignment) : lines;
}

Lines beside(Lines left, const Lines& right, std::size_t width) {
  const std::size_t column = display_width(left) + 3;
  if (column + display_width(right) > width) {
    left.emplace_back();
    left.insert(left.end(), right.begin(), right.end());
    return left;
  }
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t i = 0; i < right.size(); ++i)
    left[i] = without_trailing_blanks(padded(left[i], column) + right[i]);
  return left;
}

Lines term_list(const std::vector<Term>& terms, std::size_t width) {
  const std::size_t longest_beside = width / 2;
  std::size_t column = 6;
  for (const Term& term : terms) {
    const std::size_t needed = display_width(term.name) + 4;
    if (needed <= longest_beside) column = std::max(column, needed);
  }
  Lines lines;
  for (const Term& term : terms) {
    std::string margin = "  " + term.name;
    if (display_width(margin) + 2 > column) lines.push_back(std::exchange(margin, ""));
    for (const std::string& line : wrapped(term.meaning, width - column)) {
      lines.push_back(padded(std::exchange(margin, ""), column) + line);
    }
  }
  return lines;
}

}  // namespace bulls::ui
