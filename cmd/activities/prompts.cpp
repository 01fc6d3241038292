#include "cmd/activities/prompts.hpp"

#include "cmd/board/board.hpp"
#include "cmd/ui/dialogs.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {

namespace {

// The usual message would quote what was typed.
std::string refusal(const Notation& notation) {
  return ui::tr("That is not a legal secret; it must be {}.", notation.describe_secrets());
}

Error no_secret(Failure failure) {
  return {failure, msg("no secret was given")};
}

std::optional<Code> ask_on_board(live::Screen& screen, const Notation& notation,
                                 const std::string& title) {
  live::BoardScene scene{notation, {{.title = title, .tries = 1}}};
  scene.input = live::RowInput::secret;
  scene.way_out = ui::tr("back");
  scene.note.text =
      ui::tr("It must be {}. It is hidden as you type. Enter alone draws one at random.",
             notation.describe_secrets());
  for (live::Board board(screen, notation, {});;) {
    const live::Request request = board.next(scene);
    if (std::holds_alternative<live::request::GoOn>(request)) return std::nullopt;
    if (std::holds_alternative<live::request::Leave>(request)) throw no_secret(Failure::unfinished);
    const auto* row = std::get_if<live::request::Play>(&request);
    if (row != nullptr && notation.rules().is_secret(row->code)) return row->code;
    scene.note = {ui::tr("Careful"), refusal(notation), live::Role::bad};
  }
}

}  // namespace

std::optional<Code> ask_for_secret(ui::Console& console, const Notation& notation,
                                   const std::string& title, bool may_be_drawn) {
  if (const auto screen = may_be_drawn ? live::Screen::open(console) : nullptr)
    return ask_on_board(*screen, notation, title);
  ui::Prompt prompt(console);
  if (may_be_drawn)
    console.print_to_stderr(
        ui::tr("{}: {}. Enter alone draws one at random.", title, notation.describe_secrets()));
  while (const auto line = prompt.read_hidden(ui::tr("Secret (not shown): "))) {
    if (may_be_drawn && trim(*line).empty()) return std::nullopt;
    try {
      return notation.parse_secret(*line);
    } catch (const Error&) {
      console.print_to_stderr(refusal(notation));
    }
  }
  throw no_secret(may_be_drawn ? Failure::unfinished : Failure::bad_input);
}

std::optional<std::string> ask_text(ui::Console& console, const std::string& title,
                                    const std::string& question,
                                    const std::function<void(const std::string&)>& check) {
  if (const auto screen = live::Screen::open(console))
    return live::ask_line(*screen, title, question, check);
  console.print_wrapped(question + ' ' + ui::tr("Enter alone goes back."));
  for (ui::Prompt prompt(console);;) {
    std::string text(trim(prompt.read("> ").value_or("")));
    if (text.empty()) return std::nullopt;
    try {
      check(text);
      return text;
    } catch (const Error& error) {
      console.print_to_stderr(ui::tr("error: {}", error.message()));
    }
  }
}

void show_report(ui::Console& console, const std::string& title,
                 const std::function<void()>& report) {
  if (!console.wants_live_board()) return report();
  ui::Lines lines = console.capture(report);
  if (const auto screen = live::Screen::open(console))
    return live::show_page(*screen, title, [&](std::size_t) { return lines; });
  console.print(lines);
}

}  // namespace bulls
