#include "cmd/cli/help.hpp"

#include "cmd/ui/language.hpp"
#include "cmd/ui/text.hpp"

namespace bulls::cli {
namespace {

void print_list(ui::Console& console, const std::string& title,
                const std::vector<ui::Term>& terms) {
  if (terms.empty()) return;
  console.print("");
  console.print(ui::bold(title));
  console.print(ui::term_list(terms, console.width()));
}

std::vector<ui::Term> flag_terms(std::span<const Flag* const> flags) {
  std::vector<ui::Term> terms;
  for (const Flag* flag : flags) {
    std::string help = ui::tr(flag->help);
    if (!flag->choices.empty()) help.append(" [").append(flag->choice_list()).append("]");
    terms.push_back({ui::translate(with_placeholders(flag->synopsis())), help});
  }
  return terms;
}

void print_opening(ui::Console& console, const Command& command) {
  console.print_wrapped(ui::tr("{}: {}", command.full_name(), msg(command.summary)));
  std::vector<ui::Term> examples;
  examples.reserve(command.examples.size());
  for (const Example& example : command.examples)
    examples.push_back({std::string(example.line), ui::tr(example.purpose)});
  print_list(console, ui::tr("Examples:"), examples);
}

}  // namespace

void print_help(ui::Console& console, const Command& command) {
  print_opening(console, command);
  console.print("");
  console.print_wrapped(ui::bold(ui::tr("Usage:")) + " " +
                        ui::translate(with_placeholders(command.synopsis())));
  if (command.details != nullptr) {
    console.print("");
    console.print_wrapped(ui::tr(command.details));
  }
  std::vector<ui::Term> verbs;
  for (const Command* verb : command.verbs())
    verbs.push_back({std::string(verb->name()), ui::tr(verb->summary)});
  print_list(console, ui::tr("Commands:"), verbs);
  for (const FlagGroup& group : command.flag_groups())
    print_list(console, ui::tr("{}:", msg(group.title)), flag_terms(group.flags));
  if (command.path.empty())
    return print_list(console, ui::tr("Options of every command:"), flag_terms(global_flags()));
  console.print("");
  console.print_wrapped(ui::tr("'bulls --help' describes the options of every command: {}.",
                               spellings_of(global_flags())));
}

void print_welcome(ui::Console& console, const Command& command) {
  print_opening(console, command);
  console.print("");
  console.print_wrapped(ui::tr("'{} --help' lists all the commands.", command.full_name()));
}

}  // namespace bulls::cli
