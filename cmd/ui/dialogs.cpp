#include "cmd/ui/dialogs.hpp"

#include <algorithm>

#include "cmd/ui/escape_codes.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::live {
namespace {

using ui::tr;
using ui::width_of;

Rect centred(const Canvas& canvas, int width, int height) {
  const Rect all = canvas.area();
  width = std::min(width, all.width);
  height = std::min(height, all.height - 1);
  return {(all.width - width) / 2, (all.height - 1 - height) / 2, width, height};
}

int inner_width_of_dialog(const Canvas& canvas) {
  return std::clamp(canvas.area().width - 6, 1, 62);
}

// Draws a box around so many rows, and returns them.
Rect open_dialog(Canvas& canvas, const std::string& title, int rows) {
  const Rect box = centred(canvas, inner_width_of_dialog(canvas) + 6, rows + 4);
  canvas.panel(box, title, Role::accent);
  return box.shrunk(3, box.height < rows + 4 ? 1 : 2);
}

KeyHelp way_back() {
  return {tr("Esc"), tr("back"), Input::of(Key::escape)};
}

}  // namespace

int scroll_steps(const Input& input, int page) {
  if (input.key == Key::page_up || input.key == Key::page_down)
    return (input.key == Key::page_up ? -1 : 1) * std::max(page - 1, 1);
  if (input.key == Key::up || input.key == Key::wheel_up) return -1;
  return input.key == Key::down || input.key == Key::wheel_down ? 1 : 0;
}

bool require_room(Canvas& canvas, int width, int height) {
  if (canvas.area().width >= width && canvas.area().height >= height) return true;
  canvas.paragraph(canvas.area(),
                   tr("The window is too small. Make it at least {} by {}.", width, height));
  return false;
}

void show_page(Screen& screen, const std::string& title,
               const std::function<ui::Lines(std::size_t width)>& text) {
  for (int first = 0;;) {
    Canvas canvas = screen.canvas();
    const ui::Lines lines =
        text(static_cast<std::size_t>(std::clamp(canvas.area().width - 4, 30, 84)));
    const auto count = static_cast<int>(lines.size());
    const Rect box = centred(
        canvas, std::max(static_cast<int>(ui::display_width(lines)), width_of(title) + 4) + 4,
        count + 2);
    const Rect inner = box.shrunk(2, 1);
    first = std::clamp(first, 0, std::max(0, count - inner.height));
    canvas.on_click(canvas.area(), Input::of(Key::escape));
    canvas.panel(box, title);
    for (int i = 0; i < inner.height && inner.width > 0; ++i)
      canvas.write_within({inner.x, inner.y + i},
                          lines.at(static_cast<std::size_t>(first) + static_cast<std::size_t>(i)),
                          Role::text, inner.width);
    std::vector<KeyHelp> keys{way_back()};
    if (first > 0) keys.insert(keys.begin(), {tr("PgUp"), tr("earlier"), Input::of(Key::page_up)});
    if (first + inner.height < count)
      keys.insert(keys.begin(), {tr("PgDn"), tr("more"), Input::of(Key::page_down)});
    canvas.key_line(canvas.area().height - 1, keys);
    const Input input = screen.show(canvas);
    first += scroll_steps(input, inner.height);
    if (input.goes_back() || input.key == Key::enter || input.is("q") || input.is(" ")) return;
  }
}

void show_page(Screen& screen, const std::string& title, const ui::Text& text) {
  show_page(screen, title, [&](std::size_t width) { return ui::wrapped_paragraphs(text, width); });
}

std::string copy_to_clipboard(const std::string& text) {
  ui::offer_to_clipboard(text);
  return tr(
      "The terminal was asked to copy it. Some do not allow that, so it is also printed when you "
      "leave.");
}

void show_code(Screen& screen, const std::string& title, const std::string& how,
               const std::string& code) {
  const std::array keys{KeyHelp{"c", tr("copy"), Input::typing("c")}, way_back()};
  for (std::string status = tr("It is also printed when you leave.");;) {
    Canvas canvas = screen.canvas();
    const int width = inner_width_of_dialog(canvas);
    const int above = height_of(how, width) + 1;
    const int middle = height_of(code, width) + 1;
    const int below = std::max(height_of(status, width), 2);
    const Rect inner = open_dialog(canvas, title, above + middle + below);
    canvas.paragraph({inner.x, inner.y, width, above}, how);
    canvas.paragraph({inner.x, inner.y + above, width, middle}, code, Role::strong);
    canvas.paragraph({inner.x, inner.y + above + middle, width, below}, status, Role::muted);
    canvas.key_line(canvas.area().height - 1, keys);
    const Input input = screen.show(canvas);
    if (input.is("c") || input.is("s")) status = copy_to_clipboard(code);
    if (input.goes_back() || input.key == Key::enter || input.is("q")) return;
  }
}

std::optional<std::size_t> choose(Screen& screen, const Backdrop& backdrop,
                                  const std::string& title, std::span<const Choice> choices) {
  const auto count = static_cast<int>(choices.size());
  int name_width = 0;
  int detail_width = 0;
  for (const auto& [name, detail] : choices) {
    name_width = std::max(name_width, width_of(name));
    detail_width = std::max(detail_width, width_of(detail));
  }
  for (int selected = 0;;) {
    Canvas canvas = screen.canvas();
    backdrop(canvas);
    canvas.on_click(canvas.area(), Input::of(Key::escape));
    canvas.key_line(
        canvas.area().height - 1,
        std::array{KeyHelp{tr("Enter"), tr("choose"), Input::of(Key::enter)}, way_back()});
    const Rect box =
        centred(canvas, std::max(name_width + detail_width + 12, width_of(title) + 8), count + 4);
    canvas.fill(box.shrunk(-1, 0));
    canvas.panel(box, title, Role::accent);
    for (int i = 0; i < count; ++i) {
      const Rect row{box.x + 2, box.y + (box.height == count + 4 ? 2 : 1) + i, box.width - 4, 1};
      const auto role = [&](Role usual) { return i == selected ? Role::selected : usual; };
      const auto& [name, detail] = choices[static_cast<std::size_t>(i)];
      canvas.fill(row, canvas.theme().look(role(Role::text)));
      canvas.write({row.x + 1, row.y}, std::to_string(i + 1), role(Role::accent));
      canvas.write({row.x + 4, row.y}, name, role(Role::text));
      canvas.write_within({row.x + 6 + name_width, row.y}, detail, role(Role::muted),
                          row.width - 6 - name_width);
      canvas.on_click(row, Input::on(Part::item, i));
    }
    const Input input = screen.show(canvas);
    const int number =
        input.part == Part::item ? input.index + 1 : parse_number<int>(input.text).value_or(0);
    if (number >= 1 && number <= count) return number - 1;
    if (input.key == Key::enter || input.is("?")) return selected;
    if (input.goes_back()) return std::nullopt;
    selected =
        (selected + scroll_steps(input, 0) + (input.key == Key::tab ? 1 : 0) + count) % count;
  }
}

void draw_line_editor(Canvas& canvas, const Rect& row, const std::string& prompt,
                      const LineEditor& editor) {
  const int start = canvas.write({row.x, row.y}, prompt, Role::accent);
  std::string_view before = std::string_view(editor.text()).substr(0, editor.cursor());
  for (int width = width_of(before); !before.empty() && start + width >= row.right();)
    width -= static_cast<int>(columns_of(take_character(before).value_or(U'?')));
  canvas.cursor = {canvas.write({start, row.y}, before), row.y};
  canvas.write_within(*canvas.cursor, editor.text().substr(editor.cursor()), Role::text,
                      row.right() - canvas.cursor->x);
}

std::optional<std::string> ask_line(Screen& screen, const std::string& title,
                                    const std::string& question,
                                    const std::function<void(const std::string&)>& check) {
  LineEditor editor;
  for (std::string complaint;;) {
    Canvas canvas = screen.canvas();
    const int width = inner_width_of_dialog(canvas);
    const int above = std::max(height_of(question, width), 2) + 1;
    const int below = std::max(height_of(complaint, width), 2);
    const Rect inner = open_dialog(canvas, title, above + 2 + below);
    canvas.paragraph({inner.x, inner.y, width, above}, question);
    draw_line_editor(canvas, {inner.x, inner.y + above, width, 1}, "> ", editor);
    canvas.paragraph({inner.x, inner.y + above + 2, width, below}, complaint, Role::bad);
    canvas.key_line(
        canvas.area().height - 1,
        std::array{KeyHelp{tr("Enter"), tr("done"), Input::of(Key::enter)}, way_back()});
    const Input input = screen.show(canvas);
    if (input.goes_back()) return std::nullopt;
    if (input.key != Key::none) complaint.clear();
    editor.apply(input);
    if (input.key != Key::enter) continue;
    try {
      std::string text(trim(editor.text()));
      check(text);
      return text;
    } catch (const Error& error) {
      complaint = ui::translate(error.message());
    }
  }
}

}  // namespace bulls::live
