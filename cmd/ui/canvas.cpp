#include "cmd/ui/canvas.hpp"

#include <algorithm>
#include <utility>

#include "core/support/text.hpp"

namespace bulls::live {

using ui::width_of;

int height_of(const ui::Text& text, int width) {
  return static_cast<int>(
      ui::wrapped_paragraphs(text, static_cast<std::size_t>(std::max(width, 1))).size());
}

ui::Lines Canvas::to_lines() const {
  ui::Lines lines;
  for (int y = 0; y < area_.height; ++y) {
    ui::Text line;
    for (int x = 0; x < area_.width; ++x) line += {at({x, y}).text, at({x, y}).look};
    lines.push_back(ui::without_trailing_blanks(line));
  }
  return lines;
}

int Canvas::put(Point start, std::string_view text, const ui::Look& look) {
  for (const std::string_view character : characters_of(text)) {
    const int width = width_of(character);
    if (width == 0 && area_.contains({start.x - 1, start.y}))
      cells_[index_of({start.x - 1, start.y})].text += character;
    const bool fits = area_.contains(start) && start.x + width <= area_.width;
    for (int half = 0; fits && half < width; ++half)
      cells_[index_of({start.x + half, start.y})] = {std::string(half == 0 ? character : ""), look};
    start.x += width;
  }
  return start.x;
}

void Canvas::fill(const Rect& rect, const ui::Look& look, std::string_view text) {
  for (int y = rect.y; y < rect.bottom(); ++y)
    for (int x = rect.x; x < rect.right(); ++x)
      if (area_.contains({x, y})) cells_[index_of({x, y})] = {std::string(text), look};
}

// Prose takes the role of its panel. Only pegs and the blocks of a chart keep a colour of their
// own.
ui::Look Canvas::look_of(const ui::Span& span, Role role) const {
  if (span.look.paper != ui::Look::usual) return span.look;
  return theme_.look(span.look == ui::looks::cyan && !theme_.is_ascii ? Role::bar : role);
}

int Canvas::write(Point start, const ui::Text& text, Role role) {
  for (const ui::Span& span : text.spans())
    start.x = put(start, theme_.is_ascii ? to_ascii(span.text) : span.text, look_of(span, role));
  return start.x;
}

int Canvas::write_within(Point start, const ui::Text& text, Role role, int width) {
  return write(start, ui::shortened(text, static_cast<std::size_t>(std::max(width, 0)), theme_),
               role);
}

int Canvas::button(Point start, const std::string& label, Role role, const Input& input) {
  const int end = write(start, theme_.has_color() ? ' ' + label + ' ' : '[' + label + ']', role);
  on_click({start.x, start.y, end - start.x, 1}, input);
  return end;
}

void Canvas::write_right(Point end, std::string_view text, Role role) {
  write({end.x - width_of(text), end.y}, text, role);
}

void Canvas::write_centred(const Rect& within, std::string_view text, Role role) {
  write_within({within.x + std::max(0, (within.width - width_of(text)) / 2), within.y}, text, role,
               within.width);
}

void Canvas::paragraph(const Rect& rect, const ui::Text& text, Role role) {
  if (rect.is_empty()) return;
  ui::Lines lines = ui::wrapped_paragraphs(text, static_cast<std::size_t>(rect.width));
  if (const auto height = static_cast<std::size_t>(rect.height); lines.size() > height) {
    lines[height - 1] +=
        " " + lines[height] + std::string(static_cast<std::size_t>(rect.width), ' ');
    lines.resize(height);
  }
  int y = rect.y;
  for (const ui::Text& line : lines) write_within({rect.x, y++}, line, role, rect.width);
}

void Canvas::panel(const Rect& rect, std::string_view title, Role border) {
  ui::Look look = theme_.look(border);
  look.attributes &= ~unsigned{ui::Look::bold};
  fill(rect, look, theme_.glyph("─", "-"));
  fill(rect.shrunk(0, 1), look, theme_.glyph("│", "|"));
  fill(rect.shrunk(1, 1));
  put({rect.x, rect.y}, theme_.glyph("╭", "+"), look);
  put({rect.right() - 1, rect.y}, theme_.glyph("╮", "+"), look);
  put({rect.x, rect.bottom() - 1}, theme_.glyph("╰", "+"), look);
  put({rect.right() - 1, rect.bottom() - 1}, theme_.glyph("╯", "+"), look);
  if (!title.empty())
    write_within({rect.x + 2, rect.y}, ' ' + std::string(title) + ' ', Role::strong,
                 rect.width - 4);
}

void Canvas::key_line(int y, std::span<const KeyHelp> keys) {
  fill(std::exchange(key_line_, {0, y, area_.width, 1}));
  fill(key_line_);
  constexpr int gap = 3;
  const auto width_for = [](const KeyHelp& help) {
    return width_of(help.key) + 1 + width_of(help.purpose) + gap;
  };
  std::vector<const KeyHelp*> shown;
  int taken = width_for(keys.back()) - gap;
  for (const KeyHelp& help : keys.first(keys.size() - 1)) {
    if (taken + width_for(help) > area().width) continue;
    taken += width_for(help);
    shown.push_back(&help);
  }
  shown.push_back(&keys.back());
  int x = std::max(0, (area().width - taken) / 2);
  for (const KeyHelp* help : shown) {
    write({write({x, y}, help->key, Role::accent) + 1, y}, help->purpose, Role::muted);
    on_click({x, y, width_for(*help) - gap, 1}, help->input);
    x += width_for(*help);
  }
}

Input Canvas::resolve(const KeyPress& press) const {
  if (press.key != Key::click && press.key != Key::right_click) return {press};
  for (std::size_t i = targets_.size(); i-- > 0;) {
    if (!targets_[i].first.contains({press.column, press.row})) continue;
    Input input = targets_[i].second;
    if (input.part != Part::none) input.key = press.key;
    return input;
  }
  return {};
}

}  // namespace bulls::live
