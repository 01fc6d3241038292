#include <new>

#include "cmd/cli/help.hpp"
#include "cmd/commands.hpp"
#include "cmd/menu/menu.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/log.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/result_code.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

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
  if (outcome == Outcome::partly_refused) return exit_status(Failure::bad_input);
  return exit_status(outcome == Outcome::no ? Failure::no : Failure::unfinished);
}

enum class ColorUse { automatic, always, never };

// What the flags of every command ask for.
struct GlobalOptions {
  ui::Language language = ui::language_of_environment();
  ui::Console::Settings style;
  std::optional<std::size_t> threads;
  std::optional<Error> fault;  // Kept until there is a console to report it on.

  explicit GlobalOptions(cli::Arguments& arguments) {
    style.json = arguments.has(flags::json);
    style.csv = arguments.has(flags::csv);
    style.header = arguments.has(flags::header);
    style.plain = arguments.has(flags::plain);
    style.ascii = arguments.has(flags::ascii);
    try {
      arguments.forbid_with(flags::json, {&flags::csv, &flags::header});
      language = arguments.choice<ui::Language>(flags::lang).value_or(language);
      const auto color = arguments.choice<ColorUse>(flags::color).value_or(ColorUse::automatic);
      if (color != ColorUse::automatic) style.color = color == ColorUse::always;
      threads = stated_threads(arguments);
    } catch (const Error& error) {
      fault = error;
    }
  }
};

void choose_player(cli::Arguments& arguments) try {
  const std::optional<std::string> player = arguments.text(flags::player);
  if (const std::optional<std::string> name = player ? player : environment("BULLS_PLAYER"))
    set_current_player(located([&] { return Message(player ? "--player" : "BULLS_PLAYER"); },
                               [&] { return parse_player_name(*name); }));
} catch (const Error&) {
  // A fault in the line itself comes first, since it may be the cause.
  arguments.require_well_formed();
  throw;
}

Outcome run(cli::Arguments& arguments, ui::Console& console) {
  const cli::Command& command = arguments.command();
  if (arguments.has(flags::help)) {
    cli::print_help(console, command);
    return Outcome::done;
  }
  if (arguments.has(flags::version)) {
    if (console.format() == ui::Format::json) {
      ui::print_json(console, {{"version", version()}});
    } else {
      console.say(formatted("bulls {}", version()));
    }
    return Outcome::done;
  }
  reserve_saved_games();
  if (arguments.has(flags::verbose)) enable_log();
  log_line(formatted("{} {}", command.full_name(), version()));
  if (command.operands.empty() || command.operands == "COMMAND") arguments.require_no_operands();
  if (command.path.empty() && console.is_interactive())
    return run_menu(console, stated_session_options(arguments));
  const Task task = task_for(arguments);
  for (const Message& warning : arguments.warnings()) console.warn(warning);
  return task(console);
}

int run_and_report(std::vector<std::string> words) {
  cli::Arguments arguments(std::move(words));
  const GlobalOptions global(arguments);
  ui::set_language(global.language);
  ui::Console console(global.style);
  const auto report = [&](const Error& error) {
    console.complain(error.message());
    return exit_status(error.failure());
  };
  int status = 0;
  try {
    // Even the complaint about a bad line may suggest a command for this player.
    if (!arguments.has(flags::help) && !arguments.has(flags::version)) choose_player(arguments);
    arguments.require_well_formed();
    if (global.fault) return report(*global.fault);
    status = exit_status(run(arguments, console));
    console.flush();
  } catch (const Error& error) {
    return report(error);
  } catch (const ui::OutputClosed&) {
    return exit_status(Outcome::unfinished);
  } catch (const Interrupted& interruption) {
    die_of(interruption.signal);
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
