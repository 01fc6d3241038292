#include "cmd/live/chooser.hpp"

#include "cmd/live/layout.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::live {

std::optional<std::size_t> choose(const ui::Console& console, Screen& screen,
                                  const ui::Lines& above, const ui::Lines& items,
                                  const std::string& below) {
  for (std::size_t selected = 0;;) {
    const TerminalSize size = Screen::size();
    ui::Lines lines = size.rows > above.size() + items.size() ? above : ui::Lines{};
    const std::size_t top = lines.size();
    for (std::size_t i = 0; i < items.size(); ++i)
      lines.push_back(i == selected ? "> " + console.paint(ui::Style::bold, items[i])
                                    : "  " + items[i]);
    lines.emplace_back();
    ui::append(lines, ui::wrapped(below, size.columns));
    lines.resize(std::max(size.rows, top + items.size() + 1) - 1);
    lines.push_back(key_line(
        console,
        {ui::tr("Enter or a number: choose"), ui::tr("arrows: move"), ui::tr("Esc: leave")},
        size.columns));
    screen.draw({lines, Point{top + selected, 0}});

    const Input input = read_input();
    const std::size_t number = input.key == Key::click
                                   ? input.at.row + 1 - top
                                   : parse_number<std::size_t>(input.text).value_or(0);
    if (number >= 1 && number <= items.size()) return number - 1;
    if (input.key == Key::enter) return selected;
    if (input.key == Key::escape || input.key == Key::end_of_input || input.key == Key::hang_up ||
        input.text == "q")
      return std::nullopt;
    if (input.key == Key::down || input.key == Key::tab) selected = (selected + 1) % items.size();
    if (input.key == Key::up) selected = (selected + items.size() - 1) % items.size();
  }
}

}  // namespace bulls::live
