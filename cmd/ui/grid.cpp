#include "cmd/ui/grid.hpp"

#include <array>

#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

std::string Look::codes() const {
  std::string text;
  for (const auto& [attribute, code] : std::array<std::pair<Attribute, int>, 4>{
           {{bold, 1}, {dim, 2}, {underline, 4}, {reverse, 7}}})
    if ((attributes & attribute) != 0) text += formatted("{};", code);
  if (ink != usual) text += formatted("38;5;{};", ink);
  if (paper != usual) text += formatted("48;5;{};", paper);
  return std::string(trim(text, ";"));
}

int width_of(std::string_view text) {
  return static_cast<int>(display_width(text));
}

int Grid::put(Point start, std::string_view text, const Look& look) {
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

void Grid::fill(const Rect& rect, const Look& look, std::string_view text) {
  for (int y = rect.y; y < rect.bottom(); ++y)
    for (int x = rect.x; x < rect.right(); ++x)
      if (area_.contains({x, y})) cells_[index_of({x, y})] = {std::string(text), look};
}

Lines Grid::to_lines() const {
  Lines lines;
  for (int y = 0; y < area_.height; ++y) {
    std::string& line = lines.emplace_back();
    Look current;
    for (int x = 0; x < area_.width; ++x) {
      const Cell& cell = at({x, y});
      if (cell.look != current)
        line += cell.look == Look{} ? "\x1b[0m" : "\x1b[0;" + cell.look.codes() + 'm';
      current = cell.look;
      line += cell.text;
    }
    if (current != Look{}) line += "\x1b[0m";
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace bulls::ui
