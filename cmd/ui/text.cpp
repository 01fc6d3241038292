#include "cmd/ui/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// Some bytes of a text, by their offsets.
struct Range {
  std::size_t first;
  std::size_t end;
};

// A blank that can be seen, as in a peg, does not end a word.
std::vector<Range> words_of(const Text& text) {
  std::vector<Range> found;
  std::size_t at = 0;
  for (const Span& span : text.spans()) {
    for (const char c : span.text) {
      if (c != ' ' || span.look.shows_on_blanks()) {
        if (found.empty() || found.back().end != at) found.push_back({at, at});
        ++found.back().end;
      }
      ++at;
    }
  }
  return found;
}

// The words, except that a command in quotes stays whole if it fits. It is there to be copied.
std::vector<Range> unbreakable_pieces(const Text& text, std::size_t width) {
  const std::string plain = text.plain();
  std::vector<Range> pieces;
  bool in_command = false;
  for (const auto [first, end] : words_of(text)) {
    if (in_command && display_width(text.slice(pieces.back().first, end)) <= width) {
      pieces.back().end = end;
    } else {
      pieces.push_back({first, end});
    }
    const std::string_view word = std::string_view(plain).substr(first, end - first);
    in_command = word == "'bulls" || (in_command && word.find('\'') == std::string_view::npos);
  }
  return pieces;
}

// Adds `piece` to the last line if there is room, and otherwise starts another.
void flow_into(Lines& lines, const Text& gap, const Text& piece, std::size_t width) {
  Text& last = lines.back();
  if (last.empty()) {
    last = piece;
  } else if (display_width(last) + display_width(gap) + display_width(piece) <= width) {
    last += gap + piece;
  } else {
    lines.push_back(piece);
  }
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
    Text line;
    for (std::size_t c = 0; c < row.size(); ++c) {
      if (widths[c] == 0) continue;
      const std::string room(widths[c] - display_width(row[c]), ' ');
      line += std::string(gap, ' ');
      line += alignment[c] == 'r' ? room + row[c] : row[c] + room;
    }
    lines.push_back(without_trailing_blanks(line));
  }
  return lines;
}

}  // namespace

Text::Text(std::string text, const Look& look) {
  if (!text.empty()) spans_.push_back({std::move(text), look});
}

std::string Text::plain() const {
  std::string text;
  for (const Span& span : spans_) text += span.text;
  return text;
}

Text Text::slice(std::size_t first, std::size_t end) const {
  Text part;
  for (const auto& [text, look] : spans_) {
    if (first < text.size()) part += Text(text.substr(first, end - first), look);
    first -= std::min(first, text.size());
    end -= std::min(end, text.size());
  }
  return part;
}

Text& Text::operator+=(const Text& more) {
  for (const Span& span : more.spans_) {
    if (!spans_.empty() && spans_.back().look == span.look) {
      spans_.back().text += span.text;
    } else {
      spans_.push_back(span);
    }
  }
  return *this;
}

Text styled(const Look& look, const Text& text) {
  Text result;
  for (const Span& span : text.spans())
    result += Text(span.text, span.look == Look{} ? look : span.look);
  return result;
}

Text bold(const Text& text) {
  return styled(looks::bold, text);
}

Text dim(const Text& text) {
  return styled(looks::dim, text);
}

Text filled(std::string_view phrase, std::span<const Text> arguments) {
  Text text;
  std::size_t next = 0;
  for (std::size_t brace = 0; (brace = phrase.find_first_of("{}")) != std::string_view::npos;) {
    // A brace that is doubled stands for itself.
    const bool is_doubled = phrase.at(brace + 1) == phrase[brace];
    const std::size_t last = is_doubled ? brace + 1 : phrase.find('}', brace);
    const auto number = parse_number<std::size_t>(phrase.substr(brace + 1, last - brace - 1));
    text += phrase.substr(0, is_doubled ? last : brace);
    if (!is_doubled) text += arguments[number ? *number : next++];
    phrase.remove_prefix(last + 1);
  }
  return text + phrase;
}

int width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += columns_of(take_character(text).value_or(U'?'));
  return static_cast<int>(width);
}

std::size_t display_width(const Text& text) {
  int width = 0;
  for (const Span& span : text.spans()) width += width_of(span.text);
  return static_cast<std::size_t>(width);
}

std::size_t display_width(const Lines& lines) {
  std::size_t widest = 0;
  for (const Text& line : lines) widest = std::max(widest, display_width(line));
  return widest;
}

Text join(const std::vector<Text>& pieces, std::string_view separator) {
  Text text;
  for (const Text& piece : pieces) (text += &piece == pieces.data() ? "" : separator) += piece;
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

Text padded(const Text& text, std::size_t width) {
  return text + std::string(width - std::min(width, display_width(text)), ' ');
}

Text without_trailing_blanks(const Text& text) {
  const std::vector<Range> found = words_of(text);
  return found.empty() ? Text() : text.slice(0, found.back().end);
}

Text shortened(const Text& text, std::size_t width, const Theme& theme) {
  if (display_width(text) <= width) return text;
  if (width == 0) return {};
  const std::string plain = text.plain();
  std::size_t end = 0;
  for (const std::string_view character : characters_of(plain)) {
    if (display_width(text.slice(0, end + character.size())) >= width) break;
    end += character.size();
  }
  return text.slice(0, end) + theme.glyph("…", ">");
}

Text bar(const Theme& theme, double fraction, std::size_t width) {
  const auto cells = static_cast<std::size_t>(std::ceil(fraction * static_cast<double>(width)));
  return {repeated(theme.glyph("▇", "#"), std::min(cells, width)), looks::cyan};
}

Lines wrapped(const Text& text, std::size_t width) {
  Lines lines(1);
  for (const auto [first, end] : unbreakable_pieces(text, width)) {
    // The blank comes from the text too, so that a styled sentence stays one span.
    const Text blank = first == 0 ? Text() : text.slice(first - 1, first);
    flow_into(lines, blank, text.slice(first, end), width);
  }
  return lines;
}

Lines wrapped_paragraphs(const Text& text, std::size_t width) {
  const std::string plain = text.plain();
  Lines lines;
  std::size_t first = 0;
  for (const std::string_view paragraph : fields(plain, '\n')) {
    append(lines, wrapped(text.slice(first, first + paragraph.size()), width));
    first += paragraph.size() + 1;
  }
  return lines;
}

Lines flowed(const std::vector<Text>& items, std::size_t width, std::string_view gap) {
  Lines lines(1);
  for (const Text& item : items) flow_into(lines, gap, item, width);
  return lines;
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
    std::erase_if(part, [](const Text& line) { return line.empty(); });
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
    Text margin = "  " + term.name;
    if (display_width(margin) + 2 > column) lines.push_back(std::exchange(margin, ""));
    for (const Text& line : wrapped(term.meaning, width - column)) {
      lines.push_back(padded(std::exchange(margin, ""), column) + line);
    }
  }
  return lines;
}

}  // namespace bulls::ui
