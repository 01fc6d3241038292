#include "cmd/program.hpp"

#include <unistd.h>

#include <map>
#include <new>

#include "cmd/cli/help.hpp"
#include "cmd/commands.hpp"
#include "cmd/menu/menu.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/log.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "cmd/ui/screen.hpp"
#include "core/game/result_code.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

Task welcome(const cli::Command& command) {
  return [&command](ui::Console& console) {
    cli::print_welcome(console, command);
    return Outcome::done;
  };
}

Error needs_verb(const cli::Command& command) {
  std::vector<Message> verbs;
  for (const cli::Command* verb : command.verbs()) verbs.emplace_back(verb->name());
  return bad_input(msg("'{}' needs a command: {}", command.full_name(), joined(verbs, ", ")));
}

Task task_for(cli::Arguments& arguments) {
  static const std::map<std::string_view, Task (*)(cli::Arguments&)> by_path{
      {"play", play},
      {"daily", daily},
      {"daily stats", daily_stats},
      {"daily share", daily_share},
      {"archive", archive},
      {"archive play", archive_play},
      {"archive games", archive_games},
      {"archive players", archive_players},
      {"archive stats", archive_stats},
      {"archive export", archive_export},
      {"archive import", archive_import},
      {"archive delete", archive_delete},
      {"archive repair", archive_repair},
      {"challenge new", challenge_new},
      {"challenge play", challenge_play},
      {"challenge show", challenge_show},
      {"challenge results", challenge_results},
      {"challenge list", challenge_list},
      {"challenge puzzle", challenge_puzzle},
      {"analyze", analyze},
      {"solve", solve},
      {"solve list", solve_list},
      {"solve facts", solve_facts},
      {"solve rank", solve_rank},
      {"solve batch", solve_batch},
      {"solve bot", solve_bot},
      {"solve referee", solve_referee},
      {"solve tree", solve_tree},
      {"solve verify", solve_verify},
      {"solve check", solve_check},
      {"solve split", solve_split},
      {"solve work", solve_work},
      {"solve pending", solve_pending},
      {"solve merge", solve_merge},
  };
  const cli::Command& command = arguments.command();
  if (command.path.empty()) return welcome(command);
  const auto found = by_path.find(command.path);
  if (found == by_path.end()) throw needs_verb(command);
  return found->second(arguments);
}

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

// The locale describes the terminal. A program that reads a pipe needs the text whole.
bool shows_utf8(int descriptor) {
  return !is_terminal(descriptor) || locale_is_utf8();
}

ui::Theme::Colors colors_for(ui::Format format, ColorUse use) {
  using enum ui::Theme::Colors;
  const bool is_for_terminal = format == ui::Format::terminal;
  if (use == ColorUse::always)
    return is_for_terminal ? std::max(live::colors_of_terminal(), eight) : many;
  const bool is_wanted = use == ColorUse::automatic && is_for_terminal &&
                         !environment("NO_COLOR") && environment("TERM") != "dumb";
  return is_wanted ? live::colors_of_terminal() : none;
}

ui::Console::Settings console_settings(cli::Arguments& arguments, ColorUse color) {
  using ui::Format;
  Format format = is_terminal(STDOUT_FILENO) ? Format::terminal : Format::tabs;
  if (arguments.has(flags::csv)) format = Format::csv;
  if (arguments.has(flags::json)) format = Format::json;
  const bool ascii = arguments.has(flags::ascii);
  const bool header = arguments.has(flags::header);
  return {
      .format = format,
      .theme = {colors_for(format, color), ascii || !shows_utf8(STDOUT_FILENO)},
      .are_messages_ascii = ascii || !shows_utf8(STDERR_FILENO),
      .wants_header = format == Format::csv || (format == Format::tabs && header),
      .is_plain = arguments.has(flags::plain) || environment("BULLS_PLAIN").value_or("0") != "0"};
}

// What the flags of every command ask for.
struct GlobalOptions {
  Language language = ui::language_of_environment();
  ColorUse color = ColorUse::automatic;
  std::optional<std::size_t> threads;
  std::optional<Error> fault;  // Kept until there is a console to report it on.

  explicit GlobalOptions(cli::Arguments& arguments) {
    try {
      language = arguments.choice<Language>(flags::lang).value_or(language);
      color = arguments.choice<ColorUse>(flags::color).value_or(color);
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
      ui::print_json(console, {{"version", version()}, {"build", build_name()}});
    } else {
      console.print(formatted("bulls {}", version()));
    }
    return Outcome::done;
  }
  arguments.require_compatible_flags();
  reserve_saved_games();
  if (arguments.has(flags::verbose)) enable_log();
  log_line(formatted("{} {}", command.full_name(), build_name()));
  if (command.operands.empty() || command.operands == "COMMAND") arguments.require_no_operands();
  if (command.path.empty() && console.is_interactive())
    return run_menu(console, stated_session_options(arguments));
  const Task task = task_for(arguments);
  for (const Message& warning : arguments.warnings()) console.print_warning(warning);
  return task(console);
}

}  // namespace

int run_program(std::vector<std::string> words) {
  handle_signals();
  cli::Arguments arguments(std::move(words));
  const GlobalOptions global(arguments);
  ui::set_language(global.language);
  ui::Console console(console_settings(arguments, global.color));
  const auto report = [&](const Error& error) {
    console.print_diagnostic(error.message());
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

}  // namespace bulls
