#include "cmd/menu/prompts.hpp"

#include "cmd/screen/dialogs.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {

std::optional<std::string> ask_text(ui::Console& console, const std::string& title,
                                    const std::string& question,
                                    const std::function<void(const std::string&)>& check) {
  if (const auto screen = live::Screen::open(console))
    return live::ask_line(*screen, title, question, check);
  console.say_wrapped(question + ' ' + ui::tr("Enter alone goes back."));
  for (ui::Prompt prompt(console);;) {
    std::string text(trim(prompt.read("> ").value_or("")));
    if (text.empty()) return std::nullopt;
    try {
      check(text);
      return text;
    } catch (const Error& error) {
      console.tell(ui::tr("error: {}", error.message()));
    }
  }
}

void show_report(ui::Console& console, const std::string& title,
                 const std::function<void()>& report) {
  if (!console.wants_live_board()) return report();
  ui::Lines lines = console.capture(report);
  if (const auto screen = live::Screen::open(console))
    return live::show_page(*screen, title, [&](std::size_t) { return lines; });
  console.say(lines);
}

}  // namespace bulls
