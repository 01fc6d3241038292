#include <array>
#include <new>

#include "cmd/cli/help.hpp"
#include "cmd/commands.hpp"
#include "cmd/system/log.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

struct Handler {
  std::string_view path;
  Outcome (*run)(Context&);
};

constexpr std::array<Handler, 24> handlers{{
    {"play", play},
    {"daily", daily},
    {"daily stats", daily_stats},
    {"daily share", daily_share},
    {"archive", archive},
    {"archive play", archive_play},
    {"archive games", archive_games},
    {"archive export", archive_export},
    {"archive import", archive_import},
    {"challenge new", challenge_new},
    {"challenge play", challenge_play},
    {"challenge show", challenge_show},
    {"analyze", analyze},
    {"solve", solve},
    {"solve list", solve_list},
    {"solve rank", solve_rank},
    {"solve batch", solve_batch},
    {"solve bot", solve_bot},
    {"solve referee", solve_referee},
    {"solve tree", solve_tree},
    {"solve verify", solve_verify},
    {"solve split", solve_split},
    {"solve work", solve_work},
    {"solve merge", solve_merge},
}};

int exit_status(Failure failure) {
  switch (failure) {
    case Failure::no:
      return 1;
    case Failure::bad_input:
      return 2;
    case Failure::unfinished:
      return 3;
    case Failure::system:
      break;
  }
  return 4;
}

int exit_status(Outcome outcome) {
  if (outcome == Outcome::done) return 0;
  return exit_status(outcome == Outcome::no ? Failure::no : Failure::unfinished);
}

ui::Console::Settings choose_style(const std::vector<std::string>& words) {
  const auto language = cli::peek_at(words, flags::lang);
  ui::set_language(language == "fr" ? ui::Language::french
                                    : (language == "en" ? ui::Language::english
                                                        : ui::language_of_environment()));
  ui::Console::Settings settings;
  settings.json = cli::peek_at(words, flags::json).has_value();
  settings.ascii = cli::peek_at(words, flags::ascii).has_value();
  const auto color = cli::peek_at(words, flags::color);
  if (color == "always" || color == "never") settings.color = color == "always";
  return settings;
}

Outcome run(const cli::Arguments& arguments, ui::Console& console) {
  // A bad value is refused even by a command that has no use for it.
  static_cast<void>(arguments.choice(flags::lang));
  static_cast<void>(arguments.choice(flags::color));
  static_cast<void>(arguments.threads());
  if (arguments.has(flags::verbose)) enable_log();

  const cli::Command& command = arguments.command();
  if (arguments.has(flags::help)) {
    cli::print_help(console, command);
    return Outcome::done;
  }
  if (arguments.has(flags::version)) {
    console.format() == ui::Format::json ? ui::print_json(console, {{"version", version()}})
                                         : console.say(formatted("bulls {}", version()));
    return Outcome::done;
  }
  if (command.operands.empty() || command.operands == "COMMAND")
    static_cast<void>(arguments.operands(0, 0));
  log_line(formatted("{} {}", command.full_name(), version()));
  Context context{arguments, console};
  for (const Handler& handler : handlers) {
    if (handler.path == command.path) return handler.run(context);
  }
  if (!command.path.empty()) {
    std::vector<Message> verbs;
    for (const cli::Command* verb : command.verbs()) verbs.emplace_back(verb->name());
    throw bad_input(msg("'{}' needs a command: {}", command.full_name(), joined(verbs, ", ")));
  }
  cli::print_welcome(console, command);
  return Outcome::done;
}

int run_and_report(std::vector<std::string> words) {
  ui::Console console(choose_style(words));
  const auto report = [&](const Error& error) {
    console.complain(error.message());
    return exit_status(error.failure());
  };
  int status = 0;
  try {
    status = exit_status(run(cli::Arguments(std::move(words)), console));
    console.flush();
  } catch (const Error& error) {
    return report(error);
  } catch (const ui::OutputClosed&) {
    // The reader has all that it wanted.
  } catch (const Interrupted& interruption) {
    return exit_status_for_signal(interruption.signal);
  } catch (const std::bad_alloc&) {
    return report({Failure::system, msg("out of memory")});
  } catch (const std::exception& failure) {
    return report({Failure::system, printable(failure.what())});
  }
  return status;
}

}  // namespace
}  // namespace bulls

int main(int argc, char** argv) {
  bulls::handle_signals();
  return bulls::run_and_report({argv + std::min(argc, 1), argv + argc});
}
