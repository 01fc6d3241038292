#include "cmd/menu/menu.hpp"

#include "cmd/menu/menu_screen.hpp"
#include "cmd/session/questions.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

// From 0. Nothing for Enter alone.
std::optional<std::size_t> ask_number(ui::Console& console, ui::Prompt& prompt,
                                      const std::string& question, std::size_t count) {
  while (true) {
    const std::string line(trim(prompt.read(question).value_or("")));
    if (line.empty() || line == "q") return std::nullopt;
    const std::size_t number = parse_number<std::size_t>(line).value_or(0);
    if (number >= 1 && number <= count) return number - 1;
    console.tell(tr("error: {}", msg("{} is not one of the numbers above", quote(line))));
  }
}

std::optional<std::size_t> choose_at_prompt(ui::Console& console, MenuItems& menu) {
  ui::Rows rows;
  for (const MenuItem& item : menu.items())
    rows.push_back({std::to_string(rows.size() + 1), item.name, item.summary});
  console.say_wrapped(tr("Bulls and Cows, and Mastermind"));
  console.say_wrapped(menu.warning().empty() ? tr("'{} --help' lists all the commands.", "bulls")
                                             : menu.warning());
  if (menu.first_selected() > 0)
    console.say_wrapped(
        tr("New here? Number {} has a guided first game.", menu.first_selected() + 1));
  console.say("");
  console.say(ui::aligned(rows, "rll"));
  console.say("");
  ui::Prompt prompt(console);
  const std::optional<std::size_t> place =
      ask_number(console, prompt, tr("1 to {}, or Enter to leave> ", rows.size()), rows.size());
  // One option may bring up another.
  for (std::size_t i = 0; place && i < menu.items()[*place].options.size(); ++i) {
    const auto [labels, chosen] = menu.items()[*place].options[i];
    std::vector<ui::Text> numbered;
    numbered.reserve(labels.size());
    for (const std::string& label : labels)
      numbered.push_back(std::to_string(numbered.size() + 1) + ' ' + label);
    console.say(ui::flowed(numbered, console.width()));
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
        screen ? choose_on_screen(*screen, menu, selected) : choose_at_prompt(console, menu);
    screen.reset();
    if (!place) return Outcome::done;
    const MenuItem item = menu.items()[*place];
    try {
      item.start();
    } catch (const Error& error) {
      // Going back from a question, or leaving a game, is no fault here.
      if (error.failure() != Failure::unfinished)
        show_report(console, item.name,
                    [&] { console.say_wrapped(ui::translate(error.message())); });
    }
    menu.refresh();
    const std::vector<MenuItem> items = menu.items();
    selected = static_cast<std::size_t>(std::ranges::find(items, item.name, &MenuItem::name) -
                                        items.begin()) %
               items.size();
  }
}

}  // namespace bulls
