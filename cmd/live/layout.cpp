#include "cmd/live/layout.hpp"

#include <algorithm>

#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using ui::display_width;
using ui::Lines;
using ui::Style;

std::size_t less(std::size_t amount, std::size_t taken) {
  return amount - std::min(amount, taken);
}

// From the bottom up, what is needed most takes its rows first, and the turns get the rest.
class Arranger {
 public:
  Arranger(const ui::Console& console, const Content& content, const Handling& handling,
           TerminalSize size)
      : console_(console),
        content_(content),
        handling_(handling),
        board_(console, content.scene),
        width_(size.columns),
        bottom_(size.rows) {
    layout_.frame.lines.resize(size.rows);
  }

  Layout arrange() && {
    constexpr std::size_t rows_for_everything = 14;
    const bool is_roomy = bottom_ >= rows_for_everything;
    if (bottom_ > 3) put_at_bottom({key_line(console_, handling_.key_help, width_)});
    put_prompt();
    put_message(is_roomy ? 2 : 1);
    if (is_roomy) put_keys();
    if (bottom_ > 3) put_at_bottom({console_.paint(Style::dim, content_.status)});
    if (bottom_ > 4) layout_.frame.lines[top_++] = content_.title;
    put_body();
    return std::move(layout_);
  }

 private:
  void put_at_bottom(const Lines& lines) {
    for (auto line = lines.rbegin(); line != lines.rend() && bottom_ > 0; ++line)
      layout_.frame.lines[--bottom_] = *line;
  }

  void put(const Lines& lines, Point corner) {
    for (std::size_t i = 0; i < lines.size() && corner.row + i < bottom_; ++i) {
      std::string& line = layout_.frame.lines[corner.row + i];
      line = ui::padded(line, corner.column) + lines[i];
    }
  }

  void put_prompt() {
    std::string_view before = handling_.typed.substr(0, handling_.cursor);
    const std::size_t room = less(width_, display_width(content_.prompt) + 1);
    for (std::size_t width = display_width(before); width > room;)
      width -= columns_of(take_character(before).value_or(U'?'));
    put_at_bottom({console_.paint(handling_.selected ? Style::dim : Style::bold, content_.prompt)
                       .append(before)
                       .append(handling_.typed.substr(handling_.cursor))});
    layout_.frame.cursor = {bottom_, display_width(content_.prompt) + display_width(before)};
  }

  // It keeps some rows even when empty, so that the board does not jump.
  void put_message(std::size_t least_rows) {
    Lines lines;
    for (const std::string_view paragraph : fields(content_.message, '\n'))
      ui::append(lines, ui::wrapped(paragraph, width_));
    lines.resize(std::min(std::max(lines.size(), least_rows),
                          std::max<std::size_t>(bottom_ / 3, bottom_ > 1 ? 1 : 0)));
    if (!lines.empty()) lines.back() += "\x1b[0m";  // Its end may have been cut off.
    put_at_bottom(lines);
  }

  [[nodiscard]] std::vector<std::pair<std::string, Input>> keys() const {
    const Notation& notation = content_.scene.notation;
    std::vector<std::pair<std::string, Input>> keys;
    const auto add_text = [&](const std::string& text) {
      keys.emplace_back('[' + text + ']', Input{Key::text, text});
    };
    if (content_.takes_answers) {
      for (std::size_t count = 0; count <= notation.rules().length; ++count)
        add_text(std::to_string(count));
      add_text(",");
    } else {
      for (Symbol symbol = 0; symbol < notation.rules().symbols; ++symbol)
        keys.emplace_back(board_.key(symbol), Input{Key::text, {ui::face_of(notation, symbol)}});
    }
    keys.emplace_back('[' + ui::tr("Erase") + ']', Input{Key::backspace});
    keys.emplace_back('[' + ui::tr("Enter") + ']', Input{Key::enter});
    return keys;
  }

  void put_keys() {
    const auto all = keys();
    const std::size_t gap = all.size() > 20 ? 0 : 1;
    Lines lines(1);
    const std::size_t first_target = layout_.targets.size();
    for (const auto& [label, input] : all) {
      if (display_width(lines.back()) + gap + display_width(label) > width_) lines.emplace_back();
      lines.back().append(gap, ' ');
      layout_.targets.push_back({{lines.size() - 1, display_width(lines.back())},
                                 display_width(label),
                                 std::nullopt,
                                 input});
      lines.back() += label;
    }
    if (lines.size() > bottom_ / 4) return layout_.targets.resize(first_target);
    put_at_bottom(lines);
    for (Target& target : std::span(layout_.targets).subspan(first_target))
      target.at.row += bottom_;
  }

  void put_notebook(Point corner) {
    const Rules& rules = content_.scene.notation.rules();
    put(board_.notebook(handling_.selected), corner);
    for (std::size_t row = 0; row <= rules.length; ++row) {
      for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
        const NotebookPlace place{row, symbol};
        const Point at{corner.row + Board::notebook_row(place),
                       corner.column + Board::notebook_column(place)};
        if (at.row >= bottom_) return;
        layout_.targets.push_back({at, 2, place});
        if (row == 0) layout_.targets.push_back({{at.row - 1, at.column}, 2, place});
        if (place == handling_.selected) layout_.frame.cursor = at;
      }
    }
  }

  // The full table if it fits; otherwise narrow rows in as many columns as there is room for.
  Lines turns(std::size_t rows, std::size_t width) {
    const std::size_t count = content_.scene.game.turns.size();
    layout_.turns_shown = count;
    if (Lines table = count < rows ? board_.turns(count) : Lines{};
        !table.empty() && display_width(table) <= width)
      return table;
    if (count == 0 || rows == 0) return {};
    const std::size_t column_width = display_width(board_.narrow_turn(count - 1)) + 1;
    const std::size_t columns = std::max<std::size_t>((width + 1) / column_width, 1);
    const bool scrolls = count > rows * columns;
    const std::size_t per_column = scrolls && rows > 1 ? rows - 1 : rows;
    const std::size_t shown = layout_.turns_shown = std::min(count, per_column * columns);
    const std::size_t below = std::min(handling_.turns_below, count - shown);
    const std::size_t first = count - shown - below;
    Lines lines(std::min(per_column, shown));
    for (std::size_t i = 0; i < shown; ++i)
      lines[i % per_column] = ui::padded(lines[i % per_column], i / per_column * column_width) +
                              board_.narrow_turn(first + i);
    if (per_column < rows)
      lines.insert(lines.begin(),
                   console_.paint(Style::dim,
                                  ui::tr("turns {} to {} of {}", first + 1, first + shown, count)));
    return lines;
  }

  void put_body() {
    constexpr std::size_t fewest_turn_rows = 3;
    const Lines notebook = board_.notebook();
    const Lines legend = board_.legend(width_);
    const std::size_t count = content_.scene.game.turns.size();
    const std::size_t narrowest = count == 0 ? 0 : display_width(board_.narrow_turn(count - 1));
    const std::size_t beside = less(width_, display_width(notebook) + 1);
    const bool is_beside = beside >= std::max<std::size_t>(narrowest, 24);
    const std::size_t needed =
        is_beside ? std::max(count + 1, notebook.size()) : count + 1 + notebook.size();
    if (bottom_ - top_ >= needed + legend.size() + 1) {
      put(legend, {top_, 0});
      top_ += legend.size();
    }
    if (bottom_ - top_ > needed) ++top_;
    const std::size_t rows = bottom_ - top_;
    if (is_beside) {
      const Lines table = turns(rows, beside);
      put(table, {top_, 0});
      // It stays in one place as long as the turns allow.
      const std::size_t usual = display_width(board_.turns(0)) + 5;
      return put_notebook({top_, std::min(std::max(display_width(table) + 1, usual), beside + 1)});
    }
    // With too little room for both, the one that has the keys is shown.
    const bool shows_notebook =
        handling_.selected || rows >= notebook.size() + std::min(count + 1, fewest_turn_rows);
    const std::size_t turn_rows = less(rows, shows_notebook ? notebook.size() : 0);
    put(turns(turn_rows, width_), {top_, 0});
    if (shows_notebook) put_notebook({top_ + turn_rows, 0});
  }

  const ui::Console& console_;
  const Content& content_;
  const Handling& handling_;
  Board board_;
  std::size_t width_;
  std::size_t top_ = 0;  // The free rows are from here,
  std::size_t bottom_;   // up to here.
  Layout layout_;
};

}  // namespace

Layout lay_out(const ui::Console& console, const Content& content, const Handling& handling,
               TerminalSize size) {
  return Arranger(console, content, handling, size).arrange();
}

std::string key_line(const ui::Console& console, const std::vector<std::string>& items,
                     std::size_t width) {
  std::string line;
  for (const std::string& item : items) {
    std::string longer = line;
    longer.append(line.empty() ? "" : console.glyph(" · ", " | ")).append(item);
    if (line.empty() || display_width(longer) < width) line = longer;
  }
  return console.paint(Style::cyan, line);
}

}  // namespace bulls::live
