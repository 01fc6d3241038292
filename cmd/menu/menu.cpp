#include "cmd/menu/menu.hpp"

#include "cmd/activities/prompts.hpp"
#include "cmd/board/tiles.hpp"
#include "cmd/ui/dialogs.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

using live::Input;
using live::Role;
using ui::width_of;

void draw_logo(live::Canvas& canvas, int y, const live::TileSize& size) {
  constexpr std::array roles{Role::tile_green, Role::tile_yellow, Role::tile_green, Role::tile,
                             Role::tile_yellow};
  const int left = (canvas.area().width - size.span(roles.size())) / 2;
  for (std::size_t i = 0; i < roles.size(); ++i)
    live::draw_tile(canvas, {left + static_cast<int>(i) * size.step(), y}, size,
                    {std::string(1, "BULLS"[i]), roles.at(i)});
}

// From 0. Nothing for Enter alone.
std::optional<std::size_t> ask_number(ui::Console& console, ui::Prompt& prompt,
                                      const std::string& question, std::size_t count) {
  while (true) {
    const std::string line(trim(prompt.read(question).value_or("")));
    if (line.empty() || line == "q") return std::nullopt;
    const std::size_t number = parse_number<std::size_t>(line).value_or(0);
    if (number >= 1 && number <= count) return number - 1;
    console.print_to_stderr(
        tr("error: {}", msg("{} is not one of the numbers above", quote(line))));
  }
}

std::optional<std::size_t> choose_at_prompt(ui::Console& console, MenuItems& menu) {
  ui::Rows rows;
  for (const MenuItem& item : menu.items())
    rows.push_back({std::to_string(rows.size() + 1), item.name, item.summary});
  console.print_wrapped(tr("Bulls and Cows, and Mastermind"));
  console.print_wrapped(menu.warning().empty() ? tr("'{} --help' lists all the commands.", "bulls")
                                               : menu.warning());
  if (menu.first_selected() > 0)
    console.print_wrapped(
        tr("New here? Number {} has a guided first game.", menu.first_selected() + 1));
  console.print("");
  console.print(ui::aligned(rows, "rll"));
  console.print("");
  ui::Prompt prompt(console);
  const std::optional<std::size_t> place =
      ask_number(console, prompt, tr("1 to {}, or Enter to leave> ", rows.size()), rows.size());
  // One option may bring up another.
  for (std::size_t i = 0; place && i < menu.items()[*place].options.size(); ++i) {
    const auto [labels, chosen] = menu.items()[*place].options[i];
    std::vector<ui::Text> numbered;
    numbered.reserve(labels.size());
    for (const std::string& label : labels)
      numbered.emplace_back(std::to_string(numbered.size() + 1) + ' ' + label);
    console.print(ui::flowed(numbered, console.width()));
    *chosen =
        ask_number(console, prompt,
                   tr("1 to {}, or Enter for {}> ", labels.size(), labels[*chosen]), labels.size())
            .value_or(*chosen);
  }
  return place;
}

}  // namespace

Outcome run_menu(ui::Console& console, SessionOptions options) {
  MenuItems menu(console, std::move(options));
  menu.refresh();
  for (std::size_t selected = menu.first_selected();;) {
    std::unique_ptr<live::Screen> screen = live::Screen::open(console);
    const std::optional<std::size_t> place =
        screen ? MenuScreen(menu, selected).run(*screen) : choose_at_prompt(console, menu);
    screen.reset();
    if (!place) return Outcome::done;
    const MenuItem item = menu.items()[*place];
    try {
      item.start();
    } catch (const Error& error) {
      // Going back from a question, or leaving a game, is no fault here.
      if (error.failure() != Failure::unfinished)
        show_report(console, item.name,
                    [&] { console.print_wrapped(ui::translate(error.message())); });
    }
    const bool was_first_lesson = *place > 0 && *place == menu.first_selected();
    menu.refresh();
    const std::vector<MenuItem> items = menu.items();
    selected = static_cast<std::size_t>(std::ranges::find(items, item.name, &MenuItem::name) -
                                        items.begin()) %
               items.size();
    // Whoever has just had the guided game is led on to the daily number.
    if (was_first_lesson) selected = menu.first_selected();
  }
}

std::optional<std::size_t> MenuScreen::run(live::Screen& screen) {
  while (true) {
    live::Canvas canvas = screen.canvas();
    if (live::require_room(canvas, 40, count() + 3)) draw(canvas);
    const Input input = screen.show(canvas);
    if (input.goes_back() || input.is("q")) return std::nullopt;
    // The first click on an item with options shows them.
    const bool is_started_by_click =
        input.part == live::Part::item &&
        (input.index == selected_ || item(input.index).options.empty());
    if (input.part == live::Part::item) select(input.index);
    if (input.key == Key::enter || is_started_by_click) return selected_;
    handle(input);
  }
}

void MenuScreen::select(int place) {
  selected_ = (place + count()) % count();
  option_ = 0;
}

void MenuScreen::handle(const Input& input) {
  if (const int steps = live::scroll_steps(input, 2); steps != 0) return select(selected_ + steps);
  const auto options = static_cast<int>(item(selected_).options.size());
  if (options == 0) return;
  if (input.key == Key::tab || input.key == Key::back_tab)
    option_ = (option_ + options + (input.key == Key::tab ? 1 : -1)) % options;
  int step = input.key == Key::left ? -1 : (input.key == Key::right || input.is(" ") ? 1 : 0);
  if (input.part == live::Part::option) {
    option_ = input.index;
    step = input.key == Key::right_click ? -1 : input.second_index;
  }
  if (step == 0) return;
  const auto& [labels, chosen] = item(selected_).options.at(static_cast<std::size_t>(option_));
  *chosen = (*chosen + (step > 0 ? 1 : labels.size() - 1)) % labels.size();
  items_ = menu_.items();
}

void MenuScreen::draw(live::Canvas& canvas) const {
  const live::Rect all = canvas.area();
  const auto gaps = static_cast<int>(std::ranges::count(items_, true, &MenuItem::starts_group));
  const int width = std::min(all.width, 78);
  const std::string& description =
      menu_.warning().empty() ? item(selected_).description : menu_.warning();
  const int description_height = std::max(live::height_of(description, width - 8), 2);
  const int roomy_height = count() + gaps + 4 + description_height;
  const bool is_roomy = roomy_height < all.height;
  const int height = is_roomy ? roomy_height : count() + 2;
  const int logo = height + 4 < all.height ? 4 : (height + 1 < all.height ? 1 : 0);
  const live::Rect box{(all.width - width) / 2, (all.height - 1 - height - logo) / 2 + logo, width,
                       height};
  if (logo > 0) draw_logo(canvas, box.y - logo, live::tile_sizes.at(logo > 1 ? 0 : 1));
  canvas.panel(box, "");

  int name_width = 0;
  for (const MenuItem& each : items_) name_width = std::max(name_width, width_of(each.name) + 2);
  int y = box.y + (is_roomy ? 2 : 1);
  for (int place = 0; place < count(); ++place, ++y) {
    if (is_roomy && item(place).starts_group) ++y;
    draw_item(canvas, {box.x + 2, y, width - 4, 1}, place, name_width);
  }
  if (is_roomy)
    canvas.paragraph({box.x + 5, y + 1, width - 8, description_height}, description, Role::muted);

  const live::Theme& theme = canvas.theme();
  std::vector<live::KeyHelp> keys{
      {tr("Enter"), tr("start"), Input::of(Key::enter)},
      {std::string(theme.glyph("↑↓", "^v")), tr("choose"), Input::of(Key::down)}};
  if (!item(selected_).options.empty())
    keys.push_back({std::string(theme.glyph("←→", "<>")), tr("change"), Input::of(Key::right)});
  if (item(selected_).options.size() > 1)
    keys.push_back({tr("Tab"), tr("next option"), Input::of(Key::tab)});
  keys.push_back({tr("Esc"), tr("leave"), Input::of(Key::escape)});
  canvas.key_line(box.bottom(), keys);
}

void MenuScreen::draw_item(live::Canvas& canvas, const live::Rect& row, int place,
                           int name_width) const {
  const MenuItem& shown = item(place);
  const live::Theme& theme = canvas.theme();
  const bool is_selected = place == selected_;
  canvas.on_click(row, Input::on(live::Part::item, place));
  if (is_selected) canvas.fill({row.x, row.y, name_width + 2, 1}, theme.look(Role::selected));
  if (is_selected) canvas.write({row.x + 1, row.y}, theme.glyph("▸", ">"), Role::selected);
  canvas.write({row.x + 3, row.y}, shown.name, is_selected ? Role::selected : Role::text);
  int x = row.x + 4 + name_width;
  if (!is_selected || shown.options.empty()) {
    const Role role = shown.is_due ? Role::accent : (is_selected ? Role::text : Role::muted);
    canvas.write_within({x, row.y}, shown.summary, role, row.right() - x);
    return;
  }
  // In a narrow window, the option that the arrows change comes first.
  const bool is_narrow = row.right() - x < 46;
  for (auto i = static_cast<std::size_t>(is_narrow ? option_ : 0); i < shown.options.size(); ++i) {
    const auto& [labels, chosen] = shown.options[i];
    const auto number = static_cast<int>(i);
    const std::string text = std::string(theme.glyph("‹ ", "< "))
                                 .append(labels.at(*chosen))
                                 .append(theme.glyph(" ›", " >"));
    const int end = canvas.write_within(
        {x, row.y}, text, number == option_ ? Role::accent : Role::text, row.right() + 1 - x);
    canvas.on_click({x, row.y, end - x, 1}, Input::on(live::Part::option, number, 1));
    canvas.on_click({x, row.y, 2, 1}, Input::on(live::Part::option, number, -1));
    x = end + 2;
  }
}

}  // namespace bulls
